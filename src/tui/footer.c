#include "footer.h"

#include "tui/widgets/rich_text.h"

enum { ROOMY_WIDTH = 70, SPACING = 2 };

void footer_add_label(Footer *footer, const char *label, const char *words) {
    Message item =
        message("%s" ACCENT("%s") " %s", footer->items.length > 0 ? "  " : "", label, words);
    int width = rich_text_width(item.text);
    if (*label && width <= footer->room) {
        footer->room -= width;
        text_add(&footer->items, "%s", item.text);
    }
}

void footer_add(Footer *footer, Action action, const char *words) {
    footer_add_pair(footer, action, NO_ACTION, words);
}

// Keys of one character run together, as in "←→", and others have a stroke between them.
static Message joined_keys(const App *app, const Action *actions, int count, int skip) {
    Message keys = {""};
    for (int i = 0; i < count; i++) {
        int key = keymap_key(&app->keymap, actions[i], skip);
        if (key != NO_KEY && actions[i] != NO_ACTION)
            message_append(&keys, rich_text_width(key_label(key).text) > 1 ? "/" : "",
                           key_label(key).text);
    }
    return keys;
}

Message footer_move_keys(const App *app, int skip) {
    static const Action AS_IN_WASD[] = {ACTION_MOVE_UP, ACTION_MOVE_LEFT, ACTION_MOVE_DOWN,
                                        ACTION_MOVE_RIGHT};
    return joined_keys(app, AS_IN_WASD, DIRECTIONS, skip);
}

void footer_add_pair(Footer *footer, Action first, Action second, const char *words) {
    if (app_can(footer->app, first))
        footer_add_label(footer, joined_keys(footer->app, (Action[]){first, second}, 2, 0).text,
                         words);
}

void footer_add_moves(Footer *footer) {
    footer_add_label(
        footer, footer_move_keys(footer->app, 0).text,
        message("move %s", NOTATION_NAMES[app_setting(footer->app, SETTING_ARROWS)]).text);
}

Footer footer_begin(const App *app, int width) {
    Footer last = {.app = app, .room = width};
    bool is_game = app->depth == 1;
    footer_add(&last, ACTION_BACK, "back");
    footer_add(&last, ACTION_MENU, "menu");
    const Screen *screen = app_top(app)->screen;
    bool offers_help = screen->place != IN_HELP && !screen->takes_text;
    if (offers_help && (is_game || width >= ROOMY_WIDTH))
        footer_add(&last, ACTION_HELP, "help");
    if (is_game)
        footer_add(&last, ACTION_QUIT, "quit");
    return (Footer){.app = app, .ways_out = last.items, .room = last.room - SPACING};
}

void footer_draw(Footer *footer, Rect row) {
    text_add(&footer->items, "%s%s", footer->items.length > 0 ? "  " : "",
             text_string(&footer->ways_out));
    rich_text_draw_centred(row, text_string(&footer->items));
    text_free(&footer->items);
    text_free(&footer->ways_out);
}
