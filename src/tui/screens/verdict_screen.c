// The verdict on a board, and the two tests behind it, a step at a time.
#include "screens.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <stdio.h>

typedef enum { SHEET_VERDICT, SHEET_INVERSIONS, SHEET_SWAPS, SHEETS } Sheet;

// Milliseconds in which the verdict on a typed board takes no keys, as they were typed before it
// could be read. Each key in that time adds to it, for as long as the typing goes on.
enum { READING_PAUSE = 600, TYPING_PAUSE = 300 };

typedef struct {
    int64_t takes_keys_at;
    Board board;
    Board goal;
    Board first_goal;
    Message note;
    Sheet sheet;
    int step; // 0 is the whole sheet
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

static void add_remedies(const Verdict *verdict, BoardView *view, Text *text) {
    Swap mend = solvability_mend(&verdict->board, &verdict->goal);
    Board other;
    board_view_light(view, mend.first);
    board_view_light(view, mend.second);
    text_add(text, "Swapping any two tiles mends it, such as %d and %d.\n", mend.first,
             mend.second);
    if (goal_is_standard(&verdict->goal) &&
        explain_other_goal(&verdict->board, &verdict->goal, &other)) {
        text_add(text, "As it stands, it can reach the %s goal:\n", goal_write(&other).text);
        board_write_grid(&other, text);
    }
}

static void show_verdict(const Verdict *verdict, BoardView *view, Text *text) {
    add_verdict_word(verdict, text);
    if (!goal_is_standard(&verdict->goal))
        board_write_grid(&verdict->goal, text);
    text_add(text, "\n" INVERSION_MEANING " Here: %s.\n\n",
             explain_reason(&verdict->board, &verdict->goal).text);
    if (!is_reachable(verdict))
        add_remedies(verdict, view, text);
    else if (!board_equal(&verdict->board, &verdict->goal))
        text_add(text, KEY("play-guided") " guides you through solving it.\n");
    if (!board_equal(&verdict->board, &verdict->goal))
        text_add(text, KEY("desk") " lists moves for a physical puzzle.\n");
    if (*verdict->note.text)
        text_add(text, "\n" QUIET("Note: %s."), verdict->note.text);
}

static void show_inversions(const Verdict *verdict, BoardView *view, Text *text) {
    const Board *board = &verdict->board;
    Inversions working = solvability_inversions(board);
    int cells = size_cells(board->size);
    int counted = verdict->step == 0 ? cells : verdict->step + (verdict->step > board->blank);
    int sum = 0;
    for (int cell = 0; cell < counted; cell++) {
        sum += working.counts[cell];
        if (cell != board->blank)
            snprintf(view->tiles[cell].note, sizeof view->tiles[cell].note, "(%d)",
                     working.counts[cell]);
    }
    text_add(
        text,
        STRONG(
            "Test 1: inversions") "\nFor each tile, count the later tiles that are smaller.\n\n");
    explain_counts(board, counted, text);
    if (verdict->step == 0) {
        explain_inversions_total(board, text);
        text_add(text, "\n%s ", explain_rule(&verdict->goal).text);
        add_verdict_word(verdict, text);
        return;
    }
    int tile = board->tiles[counted - 1];
    for (int cell = 0; cell < cells; cell++) {
        view->tiles[cell].is_locked = cell < counted - 1;
        view->tiles[cell].is_lit = cell >= counted && board->tiles[cell] < tile;
    }
    text_add(text, "\nAfter " STRONG("%d") ": %s.\nSum so far: %d", tile,
             text_count(working.counts[counted - 1], "smaller tile").text, sum);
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
    board_view_light(view, swap.first);
    board_view_light(view, swap.second);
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
    page_board_and_text(page, &view, &text);
    page->corner = size_write(board.size);
    if (!goal_is_standard(&verdict->goal))
        page->corner = message(STRONG("%s goal") "  %s", GOAL_NAMES[goal_kind(&verdict->goal)],
                               page->corner.text);
    if (page->app->host.now < verdict->takes_keys_at)
        return;
    footer_add_pair(page, ACTION_PREVIOUS, ACTION_NEXT, "step");
    footer_add(page, ACTION_EXPLAIN, verdict->sheet == SHEET_VERDICT ? "explain" : "next");
    footer_add(page, ACTION_PLAY_BOARD, "play");
    footer_add(page, ACTION_MEND, "mend and play");
    footer_add(page, ACTION_SWITCH_GOAL, "other goal");
}

static void play(App *app, const Verdict *verdict, Action action) {
    Board board = verdict->board;
    if (action == ACTION_MEND)
        swap_apply(solvability_mend(&board, &verdict->goal), &board);
    app_hear(app, play_choose_layout(app->play, &board, &verdict->goal));
    if (action == ACTION_PLAY_GUIDED)
        app_hear(app, play_choose_guide(app->play, true));
    app_close_all(app);
}

static bool act(App *app, void *state, Action action) {
    Verdict *verdict = state;
    bool plays =
        action == ACTION_PLAY_BOARD || action == ACTION_PLAY_GUIDED || action == ACTION_MEND;
    if ((plays || action == ACTION_DESK) && play_asks_first(app->play, action, &verdict->board))
        return true;
    if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        int steps = verdict->sheet == SHEET_SWAPS
                        ? solvability_swaps(&verdict->board, &verdict->goal).count
                        : size_cells(verdict->board.size) - 1;
        verdict->step = cycle_int(verdict->step, action == ACTION_NEXT ? 1 : -1, steps + 1);
    } else if (action == ACTION_EXPLAIN || action == ACTION_SWITCH_VIEW) {
        verdict->sheet = (verdict->sheet + 1) % SHEETS;
        verdict->step = app->scroll = 0;
    } else if (action == ACTION_SWITCH_GOAL) {
        verdict->goal = goal_next(&verdict->goal, &verdict->first_goal);
        verdict->step = app->scroll = 0;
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

// A digit means that the player was still typing the board, so it goes back to the checker.
static bool take_key(App *app, void *state, Key key) {
    Verdict *verdict = state;
    if (key.code >= '0' && key.code <= '9') {
        app_close(app);
        app_press(app, (Key){.code = PRESS_ALT_ENTER});
        app_press(app, key);
        return true;
    }
    bool is_too_soon = app->host.now < verdict->takes_keys_at && key.code != PRESS_ESCAPE;
    if (is_too_soon)
        verdict->takes_keys_at = max_int64(verdict->takes_keys_at, app->host.now + TYPING_PAUSE);
    return is_too_soon;
}

static int64_t update(App *app, void *state) {
    const Verdict *verdict = state;
    return app->host.now < verdict->takes_keys_at ? verdict->takes_keys_at : NEVER;
}

#define VERDICT_SCREEN                                                                             \
    .place = IN_VERDICT, .state_size = sizeof(Verdict), .can = can, .act = act, .draw = draw

void verdict_open(App *app, const Board *board, const Board *goal, Message note) {
    static const Screen SCREEN = {
        .title = "Verdict", .take_key = take_key, .update = update, VERDICT_SCREEN};
    *(Verdict *)app_open(app, &SCREEN) = (Verdict){.takes_keys_at = app->host.now + READING_PAUSE,
                                                   .board = *board,
                                                   .goal = *goal,
                                                   .first_goal = *goal,
                                                   .note = note};
}

void verdict_open_on_game(App *app) {
    static const Screen SCREEN = {.title = "This board", .shows_game = true, VERDICT_SCREEN};
    const Board *goal = play_view(app->play).goal;
    *(Verdict *)app_open(app, &SCREEN) =
        (Verdict){.board = *play_view(app->play).board, .goal = *goal, .first_goal = *goal};
}
