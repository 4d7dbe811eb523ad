// Three small screens over the game: pause, share and size.
#include "screens.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"
#include "fifteen/board/goal.h"

#include <inttypes.h>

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
    const Play *play = page->app->play;
    BoardView view = board_view_empty(play_view(play).goal->size);
    Message time = message(" at %s.", time_write(play_view(play).clock, 1).text);
    Arrangement places = page_arrange(page, view.size);
    page_board(page, &places, &view);
    page_caption(page, message(STRONG("Paused") "%s",
                               play_view(play).settings->values[SETTING_CLOCK] ? time.text : "")
                           .text);
    footer_add(page, ACTION_PAUSE, "go on");
}

void pause_open(App *app) {
    static const Screen SCREEN = {
        .place = IN_PAUSE, .has_caption = true, .act = close_dialog, .draw = draw_pause};
    app_open(app, &SCREEN);
}

static void draw_share(Page *page, const void *state) {
    (void)state;
    const Game *game = page->view.game;
    const Puzzle *puzzle = &game->attempt.puzzle;
    Message goal = {""};
    Message race = {""};
    if (!goal_is_standard(&puzzle->goal))
        goal = message(goal_kind(&puzzle->goal) == GOAL_CUSTOM ? " --goal \"%s\"" : " --goal %s",
                       goal_write(&puzzle->goal).text);
    Text text = {0};
    text_add(&text, "A friend gets this puzzle with\n\n");
    if (puzzle_is_full(puzzle) && puzzle->series.index == 0 && puzzle->series.kind != SERIES_NONE)
        message_append(&race, "",
                       puzzle->series.kind == SERIES_RELAY
                           ? " --relay"
                           : message(" --marathon %d", puzzle->series.length).text);
    if (puzzle_is_full(puzzle))
        text_add(&text, STRONG("fifteen --size %s --seed %" PRIu64 "%s%s") "\n\nor\n\n",
                 size_write(puzzle->goal.size).text, puzzle->seed, goal.text, race.text);
    text_add(&text, STRONG("fifteen \"%s\"%s") "\n\n",
             board_write(game_is_puzzle(game) ? &puzzle->start : &game->board).text, goal.text);
    text_add(&text, QUIET("Hold Shift to select it with the mouse."));
    page_text(page, &text);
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
    size->width = clamp_int(size->width + (arrow == RIGHT) - (arrow == LEFT), SIDE_MIN, SIDE_MAX);
    size->height = clamp_int(size->height + (arrow == DOWN) - (arrow == UP), SIDE_MIN, SIDE_MAX);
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
    page_caption(
        page,
        message(STRONG("%s") ", %d tiles", size_write(*size).text, size_cells(*size) - 1).text);
    Arrangement places = {0};
    grid_fit(*size, page->body, &places.grid);
    if (!page_board(page, &places, &view))
        rich_text_draw_centred(rect_below(page->body, page->body.height / 2),
                               "That size needs a larger window.");
    footer_add_label(page, page_move_keys(page->app, 0).text, "resize");
    footer_add(page, ACTION_ACCEPT, "play");
    footer_add_label(page, "2-9", "square");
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
