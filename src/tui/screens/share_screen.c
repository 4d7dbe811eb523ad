#include "screens.h"
#include "tui/widgets/page.h"

#include <inttypes.h>

static bool draw(App *app, Rect body) {
    const Game *game = &app->session.game;
    Text text = {0};
    text_add(&text, "A friend gets this puzzle with\n\n");
    if (origin_is_full(game->origin))
        text_add(&text, STRONG("fifteen --size %s --seed %" PRIu64) "\n\nor\n\n",
                 page_size_words(game->start.size).text, game->seed);
    text_add(&text,
             STRONG("fifteen \"%s\"") "\n\n" QUIET("Hold Shift to select it with the mouse."),
             board_write(game->origin == ORIGIN_FREE ? &game->board : &game->start).text);
    page_text(app, body, &text);
    return true;
}

static const Binding KEYS[] = {
    {{'f', PRESS_ENTER}, "f", NULL, NULL, app_close, NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {.title = "Share", .keys = KEYS, .draw = draw};

void share_open(App *app) {
    app_open(app, &SCREEN);
}
