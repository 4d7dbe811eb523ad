// The event loop.
#include "tui.h"

#include "tui/screens/screens.h"
#include "tui/term/terminal.h"
#include "tui/term/theme.h"

#include "fifteen/base/clock.h"

#include <stdlib.h>
#include <string.h>

static int64_t show_frame(App *app) {
    int64_t due = app_update(app);
    terminal_track_pointer(app_setting(app, SETTING_MOUSE) == MOUSE_HOVER);
    if (app_top(app)->screen->takes_text)
        terminal_expect_text();
    theme_keep_to_ascii(app_setting(app, SETTING_CHARACTERS) == CHARACTERS_ASCII);
    Page page = page_draw(app);
    app->body_width = page.body.width;
    app->grid = page.grid;
    app->scroll_max = page.scroll_max;
    app->scroll_page = page.scroll_page;
    app->scroll = min_int(app->scroll, page.scroll_max);
    return due;
}

// Returns the signal that ended the game, or 0.
static int loop(App *app) {
    Play *play = app->play;
    while (!app->is_quitting) {
        TerminalEvents events = terminal_wait(show_frame(app));
        if (events.continued)
            play_skip_time(play, clock_now());
        host_read_clock(&app->host);
        for (Key key; !app->is_quitting && terminal_key(&key);)
            app_press(app, key);
        if (events.suspend && !events.ending) {
            host_save(&app->host);
            events.ending = terminal_suspend();
            play_skip_time(play, clock_now());
            host_read_clock(&app->host);
        }
        if (events.ending)
            return events.ending;
    }
    return 0;
}

// The first complaint is shown at once, and all of them on the way out.
static void load_keys(App *app, Text *complaints) {
    keymap_load(&app->own_keys, complaints);
    app_build_keymap(app);
    if (complaints->length > 0)
        app_warn(app, text_capitalised(message("%s.", text_first_line(complaints).text).text).text);
}

Ending tui_run(const Opening *opening, const Attempt *reviewed) {
    Ending ending = {0};
    Message error = {"cannot start: there is no thread to be had"};
    App *app = memory_allocate(1, sizeof *app);
    bool is_open = terminal_open(&ending.signal, &error);
    bool is_started = is_open && host_start(&app->host, terminal_wake);
    if (is_started) {
        app->play = app->host.play;
        app->open_help = help_open;
        load_keys(app, &ending.farewell);
        Outcome opened = play_open(app->play, opening);
        play_screen_open(app);
        app_hear(app, opened);
        if (reviewed) {
            host_await_records(&app->host);
            review_screen_open(app, reviewed);
        }
        ending.signal = loop(app);
        while (app->depth > 0)
            app_close(app);
        text_free(&app->last_layout);
    }
    if (is_open)
        terminal_close();
    if (is_started)
        host_stop(&app->host, &ending.farewell);
    terminal_pass_on_interrupt();
    ending.failed = !is_started && !ending.signal;
    if (ending.failed)
        text_add(&ending.farewell, "%s\n", error.text);
    free(app);
    return ending;
}
