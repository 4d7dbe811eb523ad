// The verdict on a board, and the two tests behind it, a step at a time.
#include "screens.h"
#include "tui/widgets/page.h"

#include "fifteen/puzzle/explain.h"

#include <stdio.h>

typedef enum { SHEET_VERDICT, SHEET_INVERSIONS, SHEET_SWAPS, SHEETS } Sheet;

static struct {
    Board board;
    Board goal;
    Message note;
    Sheet sheet;
    int step; // 0 is the whole sheet
} verdict;

static bool is_reachable(void) {
    return solvability_reachable(&verdict.board, &verdict.goal);
}

static void add_verdict_word(Text *text) {
    text_add(text, is_reachable() ? "It is " GOOD("%s") ".\n" : "It is " BAD("%s") ".\n",
             explain_verdict(is_reachable()));
}

static void show_verdict(BoardView *view, Text *text) {
    add_verdict_word(text);
    text_add(text, "\n%s.\n\n", explain_reason(&verdict.board, &verdict.goal).text);
    if (!is_reachable()) {
        Swap mend = solvability_mend(&verdict.board, &verdict.goal);
        board_view_light(view, mend.first);
        board_view_light(view, mend.second);
        explain_remedies(&verdict.board, &verdict.goal, "press " ACCENT("g"), text);
    }
    if (*verdict.note.text)
        text_add(text, "%s" QUIET("Note: %s."), is_reachable() ? "" : "\n", verdict.note.text);
}

static void show_inversions(BoardView *view, Text *text) {
    const Board *board = &verdict.board;
    Inversions working = solvability_inversions(board);
    int cells = size_cells(board->size);
    int counted = verdict.step == 0 ? cells : verdict.step + (verdict.step > board->blank);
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
    if (verdict.step == 0) {
        explain_inversions_total(board, text);
        text_add(text, "\n%s ", explain_rule(&verdict.goal).text);
        add_verdict_word(text);
        return;
    }
    int tile = board->tiles[counted - 1];
    snprintf(view->tiles[counted - 1].sign, sizeof view->tiles[0].sign, "←");
    for (int cell = counted; cell < cells; cell++)
        view->tiles[cell].is_lit = board->tiles[cell] < tile;
    text_add(text, "\nAfter " STRONG("%d") ": %s.\nSum so far: %d", tile,
             text_count(working.counts[counted - 1], "smaller tile").text, sum);
}

static void show_swaps(BoardView *view, Text *text) {
    Swaps swaps = solvability_swaps(&verdict.board, &verdict.goal);
    text_add(text,
             STRONG("Test 2: swaps") "\nSwap tile 1 into its place, then tile 2, and so on.\n\n");
    if (verdict.step == 0) {
        explain_swaps_total(&swaps, text);
        return;
    }
    Board board = verdict.board;
    for (int i = 0; i < verdict.step; i++)
        swap_apply(swaps.swaps[i], &board);
    Swap swap = swaps.swaps[verdict.step - 1];
    *view = board_view_of(&board);
    board_view_light(view, swap.first);
    board_view_light(view, swap.second);
    text_add(text, "Swap %d of %d: " STRONG("%s") ".", verdict.step, swaps.count,
             explain_swap(swap).text);
}

static bool draw(App *app, Rect body) {
    static void (*const SHOW[SHEETS])(BoardView *, Text *) = {show_verdict, show_inversions,
                                                              show_swaps};
    BoardView view = board_view_of(&verdict.board);
    Text text = {0};
    SHOW[verdict.sheet](&view, &text);
    for (int cell = 0; cell < size_cells(view.size); cell++)
        view.tiles[cell].is_home = view.tiles[cell].tile == verdict.goal.tiles[cell];
    page_board_and_text(app, body, &view, &text);
    return true;
}

static Message corner(const App *app) {
    (void)app;
    return message("%s%s", goal_is_standard(&verdict.goal) ? "" : STRONG("blank-first goal") "  ",
                   page_size_words(verdict.board.size).text);
}

static void next_sheet(App *app) {
    verdict.sheet = (verdict.sheet + 1) % SHEETS;
    verdict.step = app->scroll = 0;
}

static void take_step(App *app) {
    int steps =
        1 + (verdict.sheet == SHEET_SWAPS ? solvability_swaps(&verdict.board, &verdict.goal).count
                                          : size_cells(verdict.board.size) - 1);
    verdict.step = (verdict.step + steps + app_step(app)) % steps;
}

static void flip_goal(App *app) {
    Size size = verdict.board.size;
    verdict.goal =
        goal_is_standard(&verdict.goal) ? goal_named(GOAL_BLANK_FIRST, size) : goal_standard(size);
    verdict.step = app->scroll = 0;
}

static void play_it(App *app) {
    if (app_screen(app)->shows_game)
        app_close(app);
    else
        play_begin(app, game_from(&verdict.board, ORIGIN_TYPED));
}

static void mend_and_play(App *app) {
    swap_apply(solvability_mend(&verdict.board, &verdict.goal), &verdict.board);
    play_begin(app, game_from(&verdict.board, ORIGIN_TYPED));
}

static bool has_steps(const App *app) {
    (void)app;
    return verdict.sheet != SHEET_VERDICT;
}

static bool is_first_sheet(const App *app) {
    return !has_steps(app);
}

static bool needs_mending(const App *app) {
    (void)app;
    return goal_is_standard(&verdict.goal) && !is_reachable();
}

static const Binding KEYS[] = {
    {{STEP_KEYS}, "←→", "step", "a tile or a swap at a time", take_step, has_steps},
    {{'e', PRESS_TAB}, "e", "explain", "verdict, test 1, test 2", next_sheet, is_first_sheet},
    {{'e', PRESS_TAB}, "e", "next", NULL, next_sheet, has_steps},
    {{PRESS_ENTER, 'p'}, "Enter", "play", "play this layout", play_it, NULL},
    {{'m'}, "m", "mend and play", "swap two tiles and play", mend_and_play, needs_mending},
    {{'g'}, "g", "goal", "blank last or blank first", flip_goal, NULL},
    END_OF_KEYS,
};

static void open_on(App *app, const Screen *screen, const Board *board, Message note) {
    verdict.board = *board;
    verdict.goal = goal_standard(board->size);
    verdict.note = note;
    verdict.sheet = SHEET_VERDICT;
    verdict.step = 0;
    app_open(app, screen);
}

void verdict_open(App *app, const Board *board, Message note) {
    static const Screen SCREEN = {.title = "Verdict", .keys = KEYS, .draw = draw, .corner = corner};
    open_on(app, &SCREEN, board, note);
}

void verdict_open_on_game(App *app) {
    static const Screen SCREEN = {
        .title = "This board", .keys = KEYS, .shows_game = true, .draw = draw, .corner = corner};
    open_on(app, &SCREEN, &app->session.game.board, (Message){""});
}
