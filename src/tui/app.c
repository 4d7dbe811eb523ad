#include "app.h"

#include "tui/screens/screens.h"

enum { READING_TIME = 3000, SCROLL_LINES = 5 };

const Screen *app_screen(const App *app) {
    return app->screens[app->depth - 1];
}

static void settle_on_screen(App *app) {
    app->scroll = 0;
    app->grid = (Grid){0};
    worker_drop_question(app->worker);
    if (!app_screen(app)->shows_game) {
        app->holds_clock |= game_pause(&app->session.game, app->now);
    } else if (app->holds_clock) {
        game_unpause(&app->session.game, app->now);
        app->holds_clock = false;
    }
}

void app_open(App *app, const Screen *screen) {
    app->screens[app->depth++] = screen;
    settle_on_screen(app);
}

void app_close(App *app) {
    if (app->depth == 1)
        return;
    if (app_screen(app)->close)
        app_screen(app)->close();
    app->depth--;
    settle_on_screen(app);
}

void app_close_all(App *app) {
    while (app->depth > 1)
        app_close(app);
}

static void quit(App *app) {
    app->is_quitting = true;
}

static void scroll_text(App *app) {
    app->scroll = max_int(0, app->scroll + app_step(app) * SCROLL_LINES);
}

static void explain_paste(App *app) {
    app->notice = message(
        "Pasted text is not read as keys. To check a layout, paste it into the checker (c).");
}

static bool is_over_game(const App *app) {
    return app->depth > 1;
}

static bool takes_commands(const App *app) {
    return !app_screen(app)->takes_text;
}

static bool offers_help(const App *app) {
    return takes_commands(app) && !help_is_open(app);
}

const Binding COMMON_KEYS[] = {
    {.help = "Anywhere"},
    {{PRESS_ESCAPE}, "Esc", "back", "close this screen", app_close, is_over_game},
    {{'?'}, "?", "help", "this help", help_open, offers_help},
    {{'q'}, "q", "quit", "quit; the game is kept", quit, takes_commands},
    {{PRESS_PAGE_UP, PRESS_PAGE_DOWN}, "PgUp PgDn", NULL, "scroll long text", scroll_text, NULL},
    {{PRESS_PASTE_BEGIN, PRESS_PASTED}, NULL, NULL, NULL, explain_paste, takes_commands},
    END_OF_KEYS,
};

bool app_binding_applies(const App *app, const Binding *binding) {
    return !binding->applies || binding->applies(app);
}

static bool run_binding(App *app, const Binding *bindings) {
    for (const Binding *binding = bindings; binding->run || binding->help; binding++)
        for (app->choice = 0; binding->run && app->choice < COUNT_OF(binding->keys); app->choice++)
            if (binding->keys[app->choice] == app->key.code && app_binding_applies(app, binding)) {
                binding->run(app);
                return true;
            }
    return false;
}

void app_press(App *app, Key key) {
    const Screen *screen = app_screen(app);
    app->key = key;
    app->is_unsaved = true;
    app->notice.text[0] = '\0';
    if (app->now >= app->warned_at + READING_TIME)
        app->warning.text[0] = '\0';
    if (!(screen->intercept && screen->intercept(app)) && !run_binding(app, screen->keys))
        run_binding(app, COMMON_KEYS);
}

void app_wake_at(App *app, int64_t time) {
    app->wake_at = time < app->wake_at ? time : app->wake_at;
}

Direction app_direction(const App *app) {
    return notation_turn(app->session.settings.arrows, (Direction)(app->choice % DIRECTIONS));
}

bool app_arrows_move_blank(const App *app) {
    return app->session.settings.arrows == NOTATION_BLANK;
}

bool app_arrows_move_tile(const App *app) {
    return !app_arrows_move_blank(app);
}

int app_step(const App *app) {
    return app->choice % 2 ? 1 : -1;
}

int app_clicked_moves(const App *app, const Board *board, Direction *direction) {
    int cell = grid_cell_at(&app->grid, app->key.row, app->key.column);
    bool is_on_board = cell != NO_CELL && size_equal(app->grid.size, board->size);
    return is_on_board ? board_line_to(board, cell, direction) : 0;
}
