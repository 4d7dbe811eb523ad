// The verdict on a board, and the two tests behind it, a step at a time.
#include "screens.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <string.h>

typedef enum { SHEET_VERDICT, SHEET_INVERSIONS, SHEET_SWAPS, SHEETS } Sheet;

typedef struct {
    Board board;
    Board goal;
    Board first_goal;
    Message note;
    Sheet sheet;
    int step; // Step 0 is the whole sheet.
    Par par;  // This is for the board and the present goal.
    bool is_drawn;
} Verdict;

static bool is_reachable(const Verdict *verdict) {
    return solvability_reachable(&verdict->board, &verdict->goal);
}

static void add_verdict_word(const Verdict *verdict, Text *text) {
    const char *goal = goal_is_standard(&verdict->goal) ? "" : " for this goal";
    text_add(text,
             is_reachable(verdict) ? GOOD("It can be solved%s.") "\n"
                                   : BAD("It cannot be solved%s.") "\n",
             goal);
}

static void add_consequence(const Verdict *verdict, BoardView *view, Text *text) {
    if (!is_reachable(verdict)) {
        Swap mend = solvability_mend(&verdict->board, &verdict->goal);
        board_view_make_plain(view);
        board_view_mark(view, mend.first, LOOK_CHOSEN);
        board_view_mark(view, mend.second, LOOK_CHOSEN);
        text_add(text, "\nSwapping %d and %d mends it.\n", mend.first, mend.second);
    } else if (board_equal(&verdict->board, &verdict->goal)) {
        text_add(text, "\nIt is solved already.\n");
    } else if (verdict->par.moves != UNKNOWN) {
        text_add(text, "\nIt needs %s%s.\n", verdict->par.is_proven ? "" : "at most ",
                 text_count((size_t)verdict->par.moves, "move").text);
    }
}

static void show_verdict(const Verdict *verdict, BoardView *view, Text *text) {
    add_verdict_word(verdict, text);
    text_add(text, "\n%s.\n", explain_reason(&verdict->board, &verdict->goal).text);
    add_consequence(verdict, view, text);
    if (!goal_is_standard(&verdict->goal)) {
        text_add(text, "\n" QUIET("Goal") "\n");
        board_write_grid(&verdict->goal, text);
    }
    if (*verdict->note.text)
        text_add(text, "\n" QUIET("Note: %s."), verdict->note.text);
}

// Step n counts the inversions of the nth tile.
static void show_inversions(const Verdict *verdict, BoardView *view, Text *text) {
    const Board *board = &verdict->board;
    int cells = size_cells(board->size);
    text_add(text, STRONG("Test 1: inversions") "\nFor each tile, count the later tiles that are "
                                                "smaller. Each is one inversion.\n\n");
    if (verdict->step == 0) {
        explain_counts(board, cells, text);
        explain_inversions_total(board, text);
        text_add(text, "\n%s ", explain_rule(&verdict->goal).text);
        add_verdict_word(verdict, text);
        return;
    }
    Inversions working = solvability_inversions(board);
    int here = verdict->step > board->blank ? verdict->step : verdict->step - 1;
    int sum = 0;
    board_view_make_plain(view);
    for (int cell = 0; cell <= here; cell++) {
        sum += working.counts[cell];
        view->tiles[cell].look = cell == here ? LOOK_LIT : LOOK_LOCKED;
    }
    for (int cell = here + 1; cell < cells; cell++)
        if (board->tiles[cell] < board->tiles[here])
            view->tiles[cell].look = LOOK_CHOSEN;
    explain_counts(board, here + 1, text);
    text_add(text, "\nAfter " STRONG("%d") ": %s.\nSum so far: %d", board->tiles[here],
             text_count(working.counts[here], "smaller tile").text, sum);
}

static Board swapped_board(const Verdict *verdict) {
    Swaps swaps = solvability_swaps(&verdict->board, &verdict->goal);
    Board board = verdict->board;
    for (int i = 0; verdict->sheet == SHEET_SWAPS && i < verdict->step; i++)
        swap_apply(swaps.swaps[i], &board);
    return board;
}

static void show_swaps(const Verdict *verdict, BoardView *view, Text *text) {
    Swaps swaps = solvability_swaps(&verdict->board, &verdict->goal);
    text_add(text,
             STRONG("Test 2: swaps") "\nSwap tile 1 into its place, then tile 2, and so on.\n\n");
    if (verdict->step == 0) {
        explain_swaps_total(&swaps, text);
        return;
    }
    Swap swap = swaps.swaps[verdict->step - 1];
    board_view_make_plain(view);
    board_view_mark(view, swap.first, LOOK_CHOSEN);
    board_view_mark(view, swap.second, LOOK_CHOSEN);
    text_add(text, "Swap %d of %d: " STRONG("%s") ".", verdict->step, swaps.count,
             explain_swap(swap).text);
}

static void draw(Page *page, const void *state) {
    static void (*const SHOW[SHEETS])(const Verdict *, BoardView *,
                                      Text *) = {show_verdict, show_inversions, show_swaps};
    const Verdict *verdict = state;
    Board board = swapped_board(verdict);
    BoardView view = app_board_view(page->app, &board, &verdict->goal);
    Text text = {0};
    SHOW[verdict->sheet](verdict, &view, &text);
    page_words(page, page_board(page, &view), &text, "");
    page->corner = size_write(board.size);
    if (!goal_is_standard(&verdict->goal))
        page->corner = message(STRONG("%s goal") "  %s", GOAL_NAMES[goal_kind(&verdict->goal)],
                               page->corner.text);
    footer_add_pair(&page->footer, ACTION_PREVIOUS, ACTION_NEXT, "step");
    footer_add(&page->footer, ACTION_EXPLAIN, verdict->sheet == SHEET_VERDICT ? "explain" : "next");
    footer_add(&page->footer, ACTION_PLAY_BOARD, "play");
    footer_add(&page->footer, ACTION_MEND, "mend");
    if (is_reachable(verdict))
        footer_add(&page->footer, ACTION_PLAY_GUIDED, "guide");
    footer_add(&page->footer, ACTION_DESK, "physical");
    footer_add(&page->footer, ACTION_SWITCH_GOAL, "goal");
}

static void play(App *app, const Verdict *verdict, Action action) {
    Board board = verdict->board;
    Outcome outcome = NO_OUTCOME;
    if (action == ACTION_MEND) {
        Swap mend = solvability_mend(&board, &verdict->goal);
        swap_apply(mend, &board);
        outcome.notice = message("%d and %d have been swapped.", mend.first, mend.second);
    }
    outcome_add(&outcome, play_choose_layout(app->play, &board, &verdict->goal));
    app_hear(app, outcome);
    if (action == ACTION_PLAY_GUIDED)
        app_hear(app, play_choose_guide(app->play, true));
    app_close_all(app);
}

static bool act(App *app, void *state, Action action) {
    Verdict *verdict = state;
    bool plays =
        action == ACTION_PLAY_BOARD || action == ACTION_PLAY_GUIDED || action == ACTION_MEND;
    bool gives_help = action == ACTION_PLAY_GUIDED || action == ACTION_DESK;
    if (gives_help && play_asks_first(app->play, action, &verdict->board))
        return true;
    if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        int steps = verdict->sheet == SHEET_SWAPS
                        ? solvability_swaps(&verdict->board, &verdict->goal).count
                        : size_cells(verdict->board.size) - 1;
        verdict->step = cycle_int(verdict->step, action == ACTION_NEXT ? 1 : -1, steps + 1);
    } else if (action == ACTION_EXPLAIN || action == ACTION_SWITCH_VIEW) {
        verdict->sheet = (verdict->sheet + 1) % SHEETS;
        verdict->step = 0;
        app->scroll = 0;
    } else if (action == ACTION_SWITCH_GOAL) {
        verdict->goal = goal_next(&verdict->goal, &verdict->first_goal);
        verdict->par.moves = UNKNOWN;
        verdict->step = 0;
        app->scroll = 0;
    } else if (action == ACTION_DESK) {
        desk_open(app, &verdict->board, &verdict->goal);
    } else if (plays) {
        play(app, verdict, action);
    } else {
        return false;
    }
    return true;
}

static bool can(const App *app, const void *state, Action action) {
    (void)app;
    const Verdict *verdict = state;
    if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        return verdict->sheet != SHEET_VERDICT;
    if (action == ACTION_PLAY_GUIDED || action == ACTION_DESK)
        return !board_equal(&verdict->board, &verdict->goal);
    return action != ACTION_MEND || !is_reachable(verdict);
}

// A digit goes back to the checker. It starts the next row of a board that was typed in rows, and
// otherwise a new layout. Other keys that were typed before the verdict could be seen do nothing.
static bool take_key(App *app, void *state, Key key) {
    const Verdict *verdict = state;
    if (key.code >= '0' && key.code <= '9') {
        bool is_in_rows = strchr(text_string(&app->last_layout), '\n');
        app_close(app);
        app_press(app, (Key){.code = is_in_rows ? CONTROL('N') : CONTROL('U')});
        app_press(app, key);
        return true;
    }
    return !verdict->is_drawn && key.code != PRESS_ESCAPE;
}

static int64_t update(App *app, void *state) {
    enum { PATIENCE = 600 }; // milliseconds
    Verdict *verdict = state;
    Request request = {verdict->board, verdict->goal, PATIENCE, .goes_on = true};
    Reply reply;
    verdict->is_drawn = true;
    bool may_tell_length = is_reachable(verdict) && !play_is_midway_at(app->play, &verdict->board);
    if (may_tell_length && worker_consult(app->host.worker, &request, &reply)) {
        verdict->par = (Par){.moves = reply.solution.moves.count,
                             .is_proven = solution_is_shortest(&reply.solution)};
        moves_free(&reply.solution.moves);
    }
    return NEVER;
}

#define VERDICT_SCREEN                                                                             \
    .place = IN_VERDICT, .state_size = sizeof(Verdict), .can = can, .act = act, .draw = draw,      \
    .has_caption = true

static Verdict verdict_on(const Board *board, const Board *goal, Message note) {
    return (Verdict){
        .board = *board, .goal = *goal, .first_goal = *goal, .note = note, .par.moves = UNKNOWN};
}

void verdict_open(App *app, const Board *board, const Board *goal, Message note) {
    static const Screen SCREEN = {
        .title = "Verdict", .take_key = take_key, .update = update, VERDICT_SCREEN};
    *(Verdict *)app_open(app, &SCREEN) = verdict_on(board, goal, note);
}

void verdict_open_on_game(App *app) {
    static const Screen SCREEN = {.title = "This board", .shows_game = true, VERDICT_SCREEN};
    PlayView view = play_view(app->play);
    Verdict *verdict = app_open(app, &SCREEN);
    *verdict = verdict_on(view.board, view.goal, NO_MESSAGE);
    if (!play_is_midway_at(app->play, view.board))
        verdict->par = view.par;
}
