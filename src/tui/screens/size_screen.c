#include "screens.h"
#include "tui/widgets/page.h"

static Size size;

static void change_side(App *app) {
    Direction arrow = (Direction)(app->choice % DIRECTIONS);
    size.width = clamp_int(size.width + (arrow == RIGHT) - (arrow == LEFT), SIDE_MIN, SIDE_MAX);
    size.height = clamp_int(size.height + (arrow == DOWN) - (arrow == UP), SIDE_MIN, SIDE_MAX);
}

static void make_square(App *app) {
    size.width = size.height = SIDE_MIN + app->choice;
}

static void accept_size(App *app) {
    play_freely(app, size);
}

static bool draw(App *app, Rect body) {
    Board solved = goal_standard(size);
    BoardView view = board_view_of(&solved);
    if (grid_fit(size, body, &app->grid))
        board_view_draw(&view, &app->grid);
    else
        rich_text_draw_centred((Rect){body.top + body.height / 2, body.left, 2, body.width},
                               "That size needs a larger window.");
    return true;
}

static void caption(const App *app, Text *text) {
    (void)app;
    text_add(text, STRONG("%s") ", %d tiles", page_size_words(size).text, size_cells(size) - 1);
}

static const Binding KEYS[] = {
    {{ARROW_KEYS}, "←↑↓→", "resize", "change width and height", change_side, NULL},
    {{PRESS_ENTER}, "Enter", "play", "play at this size", accept_size, NULL},
    {{'2', '3', '4', '5', '6', '7', '8', '9'},
     "2-9",
     "square",
     "a square of that side",
     make_square,
     NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {.title = "Size", .keys = KEYS, .draw = draw, .caption = caption};

void size_open(App *app) {
    size = app->session.game.board.size;
    app_open(app, &SCREEN);
}
