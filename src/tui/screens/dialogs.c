// Three small screens over the game: pause, share and size.
#include "screens.h"

#include "fifteen/base/date.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/share_words.h"

// Its own key closes a dialog, as Enter does.
static bool close_dialog(App *app, void *state, Action action) {
    (void)state;
    bool closes = !action_is(action, KIND_COMMON);
    if (closes)
        app_close(app);
    return closes;
}

static void draw_pause(Page *page, const void *state) {
    (void)state;
    BoardView view = board_view_empty(page->view.goal->size);
    Text text = {0};
    text_add(&text, STRONG("Paused"));
    if (page->view.settings->values[SETTING_CLOCK])
        text_add(&text, " at %s.", time_write(page->view.clock, 1).text);
    page_words(page, page_board(page, &view), &text, "");
    footer_add(&page->footer, ACTION_PAUSE, "go on");
}

void pause_open(App *app) {
    static const Screen SCREEN = {
        .place = IN_PAUSE, .has_caption = true, .act = close_dialog, .draw = draw_pause};
    app_open(app, &SCREEN);
}

static void show_for_copying(Page *page, Text *text) {
    text_add(text, "\n" QUIET("Hold Shift to select it with the mouse."));
    page_text(page, text);
}

static void draw_share(Page *page, const void *state) {
    (void)state;
    Text text = {0};
    share_write(&page->view, &text);
    show_for_copying(page, &text);
}

// The layout is on show, so the clock runs on.
void share_open(App *app) {
    static const Screen SCREEN = {.title = "Share",
                                  .place = IN_SHARE,
                                  .shows_game = true,
                                  .act = close_dialog,
                                  .draw = draw_share};
    app_open(app, &SCREEN);
}

static void draw_solve(Page *page, const void *state) {
    Text text = {0};
    share_write_solve(state, settings_arrows(page->view.settings), &text);
    show_for_copying(page, &text);
}

void share_open_on_solve(App *app, const Attempt *attempt) {
    static const Screen SCREEN = {.title = "This solve",
                                  .place = IN_SHARE,
                                  .state_size = sizeof(Attempt),
                                  .act = close_dialog,
                                  .draw = draw_solve};
    *(Attempt *)app_open(app, &SCREEN) = *attempt;
}

static bool take_side(App *app, void *state, Key key) {
    (void)app;
    bool is_side = key.code >= '0' + SIDE_MIN && key.code <= '9';
    if (is_side)
        *(Size *)state = (Size){key.code - '0', key.code - '0'};
    return is_side;
}

static bool change_size(App *app, void *state, Action action) {
    Size *size = state;
    Direction arrow = action_arrow(action);
    if (arrow == LEFT || arrow == RIGHT)
        size->width = clamp_int(size->width + (arrow == RIGHT ? 1 : -1), SIDE_MIN, SIDE_MAX);
    if (arrow == UP || arrow == DOWN)
        size->height = clamp_int(size->height + (arrow == DOWN ? 1 : -1), SIDE_MIN, SIDE_MAX);
    if (action == ACTION_ACCEPT) {
        Board goal = goal_resized(play_view(app->play).goal, *size);
        app_close_all(app);
        app_hear(app, play_choose_goal(app->play, &goal));
    }
    return !action_is(action, KIND_COMMON);
}

static void draw_size(Page *page, const void *state) {
    const Size *size = state;
    Board goal = goal_resized(page->view.goal, *size);
    BoardView view = app_board_view(page->app, &goal, &goal);
    Rect pane = page_board(page, &view);
    Text text = {0};
    text_add(&text, STRONG("%s") ", %d tiles", size_write(*size).text, size_cells(*size) - 1);
    page_words(page, pane, &text,
               size_valid(page->grid.size) ? "" : "That size needs a larger window.");
    footer_add_label(&page->footer, footer_move_keys(page->app, 0).text, "resize");
    footer_add(&page->footer, ACTION_ACCEPT, "play");
    footer_add_label(&page->footer, "2-9", "square");
}

void size_open(App *app) {
    static const Screen SCREEN = {.title = "Size",
                                  .place = IN_SIZE,
                                  .state_size = sizeof(Size),
                                  .has_caption = true,
                                  .take_key = take_side,
                                  .act = change_size,
                                  .draw = draw_size};
    *(Size *)app_open(app, &SCREEN) = play_view(app->play).goal->size;
}
