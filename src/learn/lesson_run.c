#include "fifteen/learn/lesson_run.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/board/scramble.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"
#include "fifteen/solver/stages.h"

#include <string.h>

enum { DEMO_PACE = 350, ORDERS = 6, SMALL_QUIZ_ROUNDS = 3 };

static const char *const ORDER_NAMES[ORDERS] = {"123", "312", "231", "132", "213", "321"};

static Board board_named(const char *layout) {
    LayoutResult result = {.board = goal_standard(DEFAULT_SIZE)};
    layout_read(layout, strlen(layout), (LayoutOptions){0}, &result);
    return result.board;
}

static bool are_home(const Board *board, const uint8_t *tiles) {
    while (*tiles != BLANK && board->tiles[*tiles - 1] == *tiles)
        tiles++;
    return *tiles == BLANK;
}

bool lesson_run_is_done(const LessonRun *run) {
    Board wanted = run->page->wanted ? board_named(run->page->wanted) : run->start;
    switch (run->page->task) {
    case TASK_HOME:
        return are_home(&run->board, run->page->home);
    case TASK_LAYOUT:
        return board_equal(&run->board, &wanted);
    case TASK_SIDEWAYS:
        return run->moves > 0 && !run->has_moved_vertically;
    case TASK_VERTICAL:
        return run->has_moved_vertically;
    case TASK_ALL_ORDERS:
        return __builtin_popcount(run->orders_made) == ORDERS / 2;
    case TASK_DRILL:
        return drill_is_done(run->lesson.drill, &run->board);
    default:
        return false;
    }
}

static bool uses_hand_method(const LessonRun *run) {
    return run->page->task != TASK_NONE && !run->page->demo;
}

// A position is scored once, and only if the player did it unaided.
static void score_drill(LessonRun *run) {
    if (run->is_answered || run->was_shown || !lesson_run_is_done(run))
        return;
    run->is_answered = true;
    run->rounds++;
    run->right += run->moves <= run->fewest_moves;
    run->total_moves += run->moves;
    run->total_fewest += min_int(run->fewest_moves, run->moves);
}

static void follow_board(LessonRun *run) {
    const uint8_t *tiles = run->board.tiles;
    int order =
        text_find(message("%d%d%d", tiles[0], tiles[1], tiles[2]).text, ORDER_NAMES, ORDERS);
    if (order >= 0)
        run->orders_made |= 1U << order;
    if (uses_hand_method(run))
        guide_follow(&run->guide, &run->map, &run->board, run->moves);
    if (run->page->task == TASK_DRILL)
        score_drill(run);
}

static void slide(LessonRun *run, Direction direction, int count) {
    bool is_finished_drill = run->page->task == TASK_DRILL && lesson_run_is_done(run);
    while (count-- > 0 && !is_finished_drill && board_move(&run->board, direction)) {
        run->moves++;
        run->has_moved_vertically |= direction == UP || direction == DOWN;
        follow_board(run);
    }
}

static void reset(LessonRun *run) {
    run->board = run->start;
    run->moves = 0;
    run->orders_made = 0;
    run->has_moved_vertically = false;
    run->guide = (Guide){0};
    follow_board(run);
}

// The quiz starts on the small board, which is quicker to count.
static Board next_board(LessonRun *run) {
    if (run->page->layout)
        return board_named(run->page->layout);
    if (run->page->task == TASK_DRILL)
        return drill_position(run->lesson.drill, &run->random);
    return scramble_by_dropping(run->rounds < SMALL_QUIZ_ROUNDS ? (Size){3, 3} : DEFAULT_SIZE,
                                &run->random);
}

static void turn_to(LessonRun *run, int index) {
    run->index = index;
    run->page = &run->lesson.pages[index];
    run->is_answered = run->was_shown = false;
    run->start = next_board(run);
    Board goal = goal_standard(run->start.size);
    run->map = goal_map_for(&goal);
    run->demo.count = 0;
    Message error;
    if (run->page->demo)
        moves_read(run->page->demo, strlen(run->page->demo), NOTATION_BLANK, &run->demo, &error);
    if (run->page->task == TASK_DRILL)
        run->fewest_moves = drill_fewest_moves(run->lesson.drill, &run->start);
    reset(run);
}

void lesson_run_start(LessonRun *run, const Lesson *lesson, uint64_t seed) {
    *run = (LessonRun){.lesson = *lesson, .random = {seed}};
    turn_to(run, 0);
}

void lesson_run_free(LessonRun *run) {
    moves_free(&run->demo);
}

// The moves that would do the task from here. There are none if the player has left the demo's
// path.
static Moves moves_to_come(const LessonRun *run) {
    if (uses_hand_method(run))
        return lesson_run_is_done(run) ? (Moves){0} : guide_path(&run->guide);
    Board board = run->start;
    for (int done = 0; done < run->demo.count; done++) {
        if (board_equal(&board, &run->board))
            return (Moves){.steps = run->demo.steps + done, .count = run->demo.count - done};
        board_move(&board, run->demo.steps[done]);
    }
    return (Moves){0};
}

static bool shows_path(const LessonRun *run) {
    return (run->page->shows_path || run->is_showing) && !lesson_run_is_done(run);
}

Moves lesson_run_path(const LessonRun *run) {
    return shows_path(run) ? moves_to_come(run) : (Moves){0};
}

const HandStep *lesson_run_step(const LessonRun *run) {
    return shows_path(run) && run->guide.has_step ? &run->guide.step : NULL;
}

int64_t lesson_run_update(LessonRun *run, int64_t now) {
    if (run->is_showing && now >= run->next_move) {
        Moves rest = moves_to_come(run);
        if (rest.count > 0)
            slide(run, rest.steps[0], 1);
        run->next_move = now + DEMO_PACE;
        run->is_showing = moves_to_come(run).count > 0;
    }
    return run->is_showing ? run->next_move : NEVER;
}

bool lesson_run_can(const LessonRun *run, Action action) {
    bool is_quiz = run->page->panel == PANEL_QUIZ;
    switch (action) {
    case ACTION_ANSWER_YES:
    case ACTION_ANSWER_NO:
        return is_quiz && !run->is_answered;
    case ACTION_ACCEPT:
        return !is_quiz || run->is_answered;
    case ACTION_TRY_BOARD:
        return is_quiz && run->is_answered;
    case ACTION_SHOW_ME:
        return run->page->task != TASK_NONE;
    case ACTION_PREVIOUS_PAGE:
        return run->index > 0;
    default:
        return true;
    }
}

static void answer(LessonRun *run, bool says_solvable) {
    run->is_answered = true;
    run->was_right = says_solvable == solvability_reachable(&run->board, &run->map.goal);
    run->rounds++;
    run->right += run->was_right;
}

static void turn_on(LessonRun *run) {
    int next = run->index + (run->page->layout != NULL);
    run->is_over = next == run->lesson.page_count;
    if (!run->is_over)
        turn_to(run, next);
}

void lesson_run_act(LessonRun *run, Action action, Notation arrows, int64_t now) {
    run->is_showing = false;
    if (!lesson_run_can(run, action))
        return;
    if (action_is(action, KIND_MOVE)) {
        slide(run, notation_turn(arrows, action_arrow(action)), 1);
    } else if (action == ACTION_ANSWER_YES || action == ACTION_ANSWER_NO) {
        answer(run, action == ACTION_ANSWER_YES);
    } else if (action == ACTION_ACCEPT) {
        turn_on(run);
    } else if (action == ACTION_PREVIOUS_PAGE) {
        turn_to(run, run->index - 1);
    } else if (action == ACTION_RESTART || action == ACTION_SHOW_ME) {
        reset(run);
        run->is_showing = action == ACTION_SHOW_ME;
        run->was_shown |= run->is_showing;
        run->next_move = now + DEMO_PACE;
    }
}

void lesson_run_slide_to(LessonRun *run, int cell) {
    Direction direction = UP;
    int count = board_line_to(&run->board, cell, &direction);
    run->is_showing = false;
    slide(run, direction, count);
}

bool lesson_run_lights(const LessonRun *run, int tile) {
    if (run->page->task == TASK_DRILL)
        return tile != BLANK && stage_of_tile(run->board.size, tile) == run->lesson.drill.stage;
    return tile != BLANK && memchr(run->page->lit, tile, sizeof run->page->lit);
}

static void add_orders(const LessonRun *run, Text *text) {
    for (int made = 1; made >= 0; made--) {
        text_add(text, made ? QUIET("Made    ") : QUIET("Missing "));
        for (int i = 0; i < ORDERS; i++)
            if ((int)(run->orders_made >> i & 1) == made)
                text_add(text, made ? " " GOOD("%s") : " %s", ORDER_NAMES[i]);
        text_add(text, "\n");
    }
}

static void add_swaps(const LessonRun *run, Text *text) {
    Swaps swaps = solvability_swaps(&run->board, &run->map.goal);
    text_add(text, "%s + blank's distance %d: " STRONG("%s") "\n",
             text_count((size_t)swaps.count, "swap").text, swaps.distance,
             explain_parity(swaps.count + swaps.distance));
}

static void add_quiz(const LessonRun *run, Text *text) {
    const Board *goal = &run->map.goal;
    if (run->is_answered) {
        text_add(text, "%s It is %s.\n\n", run->was_right ? GOOD("Right!") : BAD("Wrong."),
                 explain_verdict(solvability_reachable(&run->board, goal)));
        explain_counts(&run->board, size_cells(run->board.size), text);
        text_add(text, "%s.\n\n" KEY("try-board") " lets you try to solve it.\n\n",
                 explain_reason(&run->board, goal).text);
    } else {
        text_add(text, QUIET("%s") "\n\n", explain_rule(goal).text);
    }
    text_add(text, STRONG("Score: %d of %d") "\n", run->right, run->rounds);
}

static void add_drill(const LessonRun *run, Text *text) {
    bool is_proven = stages_is_shortest(run->board.size, run->lesson.drill.stage);
    text_add(text, QUIET("Your moves  ") STRONG("%d") "\n" QUIET("%-12s") "%d\n", run->moves,
             is_proven ? "Fewest" : "Solver's", run->fewest_moves);
    if (run->rounds > 0)
        text_add(text, "\n%s done, %d in the fewest moves.\nIn all, %d moves against %d.\n",
                 text_count((size_t)run->rounds, "position").text, run->right, run->total_moves,
                 run->total_fewest);
}

void lesson_run_write(const LessonRun *run, Text *text) {
    Panel panel = run->page->panel;
    if (panel != PANEL_QUIZ || !run->is_answered)
        text_add(text, "%s\n\n", run->page->text);
    if (panel == PANEL_INVARIANT)
        explain_inversions_total(&run->board, text);
    else if (panel == PANEL_ORDERS)
        add_orders(run, text);
    else if (panel == PANEL_SWAPS)
        add_swaps(run, text);
    else if (panel == PANEL_QUIZ)
        add_quiz(run, text);
    else if (panel == PANEL_DRILL)
        add_drill(run, text);
}

void lesson_run_write_status(const LessonRun *run, Text *text) {
    const HandStep *step = lesson_run_step(run);
    if (step)
        text_add(text, "Now: %s.", hand_step_title(&run->map, step).text);
    else if (lesson_run_is_done(run) && run->page->success)
        text_add(text, GOOD("%s"), run->page->success);
    else if (lesson_run_is_done(run))
        text_add(text, GOOD("Done in %s.") " " KEY("accept") " gives another position.",
                 text_count((size_t)run->moves, "move").text);
}
