#include "screens.h"

#include "fifteen/base/date.h"

static bool draw(const App *app, const void *state, Frame *frame) {
    (void)state;
    BoardView view = board_view_empty(play_goal(app->play)->size);
    page_board(frame, frame->body, &view);
    return true;
}

static void caption(const App *app, const void *state, Text *text) {
    (void)state;
    text_add(text, STRONG("Paused"));
    if (app_setting(app, SETTING_CLOCK))
        text_add(text, " at %s.", time_write(play_game(app->play)->attempt.elapsed, 1).text);
}

static bool act(App *app, void *state, Action action) {
    (void)state;
    bool goes_on = action == ACTION_PAUSE || action == ACTION_ACCEPT;
    if (goes_on)
        app_close(app);
    return goes_on;
}

static void footer(const App *app, const void *state, Footer *footer) {
    (void)app;
    (void)state;
    footer_add(footer, ACTION_PAUSE, "go on");
}

void pause_open(App *app) {
    static const Screen SCREEN = {
        .place = IN_PAUSE, .act = act, .draw = draw, .caption = caption, .footer = footer};
    app_open(app, &SCREEN);
}
