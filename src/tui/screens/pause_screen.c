#include "screens.h"
#include "tui/widgets/page.h"

static bool draw(App *app, Rect body) {
    const Game *game = &app->session.game;
    Picture picture = {.size = game->board.size};
    for (int cell = 0; cell < size_cells(picture.size); cell++)
        picture.faces[cell].tile = PREVIEW_EMPTY;
    if (grid_fit(picture.size, body, &app->grid))
        picture_draw(&picture, &app->grid);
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
