#include "screens.h"

#include "fifteen/board/goal.h"

#include <inttypes.h>

static bool draw(const App *app, const void *state, Frame *frame) {
    (void)state;
    const Puzzle *puzzle = &play_game(app->play)->attempt.puzzle;
    Message goal = {""};
    if (!goal_is_standard(&puzzle->goal))
        goal = message(goal_kind(&puzzle->goal) == GOAL_CUSTOM ? " --goal \"%s\"" : " --goal %s",
                       goal_write(&puzzle->goal).text);
    Text text = {0};
    text_add(&text, "A friend gets this puzzle with\n\n");
    if (puzzle_is_full(puzzle))
        text_add(&text, STRONG("fifteen --size %s --seed %" PRIu64 "%s") "\n\nor\n\n",
                 size_write(puzzle->goal.size).text, puzzle->seed, goal.text);
    text_add(
        &text, STRONG("fifteen \"%s\"%s") "\n\n" QUIET("Hold Shift to select it with the mouse."),
        board_write(puzzle->origin == ORIGIN_FREE ? play_board(app->play) : &puzzle->start).text,
        goal.text);
    page_text(app, frame, &text);
    return true;
}

static bool act(App *app, void *state, Action action) {
    (void)state;
    bool closes = action == ACTION_SHARE || action == ACTION_ACCEPT;
    if (closes)
        app_close(app);
    return closes;
}

// The layout is on show, so the clock runs on.
void share_open(App *app) {
    static const Screen SCREEN = {
        .title = "Share", .place = IN_SHARE, .shows_game = true, .act = act, .draw = draw};
    app_open(app, &SCREEN);
}
