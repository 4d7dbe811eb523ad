#include "screens.h"
#include "tui/widgets/page.h"

static bool draw(App *app, Rect body) {
    const Game *game = &app->session.game;
    BoardView view = {.size = game->board.size};
    for (int cell = 0; cell < size_cells(view.size); cell++)
        view.tiles[cell].tile = PREVIEW_EMPTY;
    if (grid_fit(view.size, body, &app->grid))
        board_view_draw(&view, &app->grid);
    return true;
}

static void caption(const App *app, Text *text) {
    text_add(text, STRONG("Paused") " at %s.", time_write(app->session.game.elapsed, 1).text);
}

static const Binding KEYS[] = {
    {{'p', ' ', PRESS_ENTER}, "p", "go on", "go on; so does Space", app_close, NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {.keys = KEYS, .draw = draw, .caption = caption};

void pause_open(App *app) {
    app_open(app, &SCREEN);
}
