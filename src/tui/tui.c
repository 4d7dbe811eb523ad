// The event loop.
#include "tui.h"

#include "tui/screens/screens.h"
#include "tui/widgets/page.h"

#include "fifteen/base/clock.h"
#include "fifteen/store/table_file.h"

enum { SAVE_INTERVAL = 500 };

static void begin(App *app, const Start *start) {
    Size size = size_or_default(start->size);
    const Game *left = &app->session.game;
    if (start->arrows)
        app->session.settings.arrows = *start->arrows;
    play_open(app);
    if (start->layout)
        play_begin(app, game_from(start->layout, ORIGIN_TYPED));
    else if (start->seed)
        play_scramble(app, size, ORIGIN_FULL, *start->seed);
    else if (start->daily)
        play_daily(app, size);
    else if (size_valid(start->size) && !size_equal(size, left->board.size))
        play_freely(app, size);
    else if (game_is_won(left))
        play_freely(app, left->board.size);
}

static void save_if_due(App *app, int64_t *due) {
    app->is_unsaved |= app->session.game.running;
    if (app->is_unsaved && app->now >= *due) {
        store_save(app->store, &app->session, app->now);
        app->is_unsaved = false;
        *due = app->now + SAVE_INTERVAL;
    }
    if (app->is_unsaved || app->session.game.running)
        app_wake_at(app, *due);
}

static void show_frame(App *app) {
    Message warning = store_notice(app->store);
    if (*warning.text) {
        message_append(&app->warning, " ", warning.text);
        app->warned_at = app->now;
    }
    app->wake_at = NEVER;
    if (app_screen(app)->update)
        app_screen(app)->update(app);
    page_draw(app);
}

// Keeps the clock still from `app->now`, when the game was last seen, until it is seen again.
static void skip_absence(App *app) {
    bool was_running = game_pause(&app->session.game, app->now);
    app->now = clock_now();
    if (was_running)
        game_unpause(&app->session.game, app->now);
}

// Returns the signal that ended the game, or 0.
static int loop(App *app) {
    int64_t save_due = 0;
    while (!app->is_quitting) {
        show_frame(app);
        save_if_due(app, &save_due);
        TerminalEvents events = terminal_wait(app->wake_at);
        if (events.continued)
            skip_absence(app);
        app->now = clock_now();
        for (Key key; !app->is_quitting && terminal_key(&key);)
            app_press(app, key);
        if (events.suspend && !events.ending) {
            store_save(app->store, &app->session, app->now);
            events.ending = terminal_suspend();
            skip_absence(app);
        }
        if (events.ending)
            return events.ending;
    }
    return 0;
}

Ending tui_run(const Start *start) {
    Ending ending = {.failed = true};
    if (!terminal_open(&ending.message))
        return ending;
    App app = {.session = save_new(), .now = clock_now()};
    terminal_hold_signals(true);
    app.store = store_open(&app.session, terminal_wake);
    app.worker = worker_start((Solver){.load_large = table_file_load}, terminal_wake);
    terminal_hold_signals(false);
    if (app.store && app.worker) {
        begin(&app, start);
        ending = (Ending){.signal = loop(&app)};
        store_save(app.store, &app.session, app.now);
        app_close_all(&app);
        play_release();
    }
    terminal_close();
    if (app.worker)
        worker_stop(app.worker);
    if (app.store)
        ending.message = store_close(app.store);
    if (ending.failed)
        ending.message = message("cannot start: out of memory");
    save_free(&app.session);
    return ending;
}
