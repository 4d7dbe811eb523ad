#include "answers.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/signals.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/hand_words.h"
#include "fifteen/solver/solver.h"
#include "fifteen/solver/stages.h"
#include "fifteen/store/table_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Solver solver;
    Progress progress;
    const Question *question;
    bool has_noted_tables;
    bool has_noted_goal;
} Solving;

static volatile sig_atomic_t is_interrupted;

static void on_interrupt(int number) {
    (void)number;
    is_interrupted = true;
}

static void note(Solving *solving, Message text) {
    progress_clear(&solving->progress);
    board_input_note(solving->question->line, text.text);
}

static void note_tables(Solving *solving) {
    GoalMap map = goal_map_for(solving->question->goal);
    bool can_be_kept = map.blank_home == size_cells(map.goal.size) - 1;
    note(solving,
         message("this board is hard, so more tables are being built in memory%s",
                 can_be_kept ? "; fifteen tables build keeps better ones for next time" : ""));
    solving->has_noted_tables = true;
}

static bool show_progress(void *context, SolveProgress state) {
    Solving *solving = context;
    if (state.built_percent != UNKNOWN && !solving->has_noted_tables)
        note_tables(solving);
    if (!progress_is_due(&solving->progress))
        return true;
    Message line =
        message("solving, %.1f s", (double)(clock_now() - solving->progress.began) / 1000);
    if (solving->question->line > 0)
        line = message("%s, line %" PRIu64, line.text, solving->question->line);
    line = message("%s: at least %d moves", line.text, state.lower_bound);
    if (state.best_known > 0)
        line = message("%s, best known %d", line.text, state.best_known);
    if (state.built_percent != UNKNOWN)
        line = message("%s, tables %d%%", line.text, state.built_percent);
    progress_show(&solving->progress, line);
    return true;
}

static void note_quality(Solving *solving, const Solution *solution) {
    const Options *options = solving->question->options;
    if (solution_is_shortest(solution) || method_goes_by_stages(options->method))
        return;
    const char *doubt = "this solution is not proven shortest";
    if (is_interrupted)
        doubt = "interrupted: this solution is not proven shortest";
    else if (solution->lacked_memory)
        doubt = "out of memory for a proof: this solution is unproven";
    else if (solution->ran_out_of_time)
        doubt = "out of time: this solution is unproven";
    note(solving,
         message("%s, and the shortest has at least %d moves", doubt, solution->lower_bound));
}

static void add_stages(const Question *question, Text *text) {
    GoalMap map = goal_map_for(question->goal);
    Board board = *question->board;
    int count = stage_count(board.size);
    for (int index = 0; index <= count; index++) {
        Board start = board;
        Moves moves = {0};
        if (index < count)
            stages_finish(&map, index, &board, &moves);
        else
            stages_walk_home(&map, &board, &moves);
        if (index < count || moves.count > 0) {
            text_add(text, "%s: ", index < count ? stage_name(&map, index).text : "blank home");
            output_moves(question->options, &start, &moves, text);
        }
        moves_free(&moves);
    }
}

static void add_hand_steps(const Question *question, Text *text) {
    GoalMap map = goal_map_for(question->goal);
    for (HandStep step = hand_next_step(&map, question->board, NULL); step.move_count > 0;
         step = hand_step_after(&map, &step)) {
        Moves moves = hand_step_moves(&step, 0);
        text_add(text, "%s: ", hand_step_title(&map, &step).text);
        output_moves(question->options, &step.start, &moves, text);
    }
}

// The stages or the steps, which go as far as they can on an unsolvable board.
static void add_method(const Question *question, bool is_solvable, Text *text) {
    GoalMap map = goal_map_for(question->goal);
    if (question->options->method == METHOD_HAND)
        add_hand_steps(question, text);
    else
        add_stages(question, text);
    if (!is_solvable)
        text_add(text, "%s\n", explain_dead_end(stage_dead_end(&map)).text);
}

// Many courses put the blank first, and a board from one is then far from our goal and near theirs.
static void note_nearer_goal(Solving *solving) {
    enum { FEW_MOVES = 8 };
    const Question *question = solving->question;
    Board other = goal_named(GOAL_BLANK_FIRST, question->board->size);
    int near = board_distance(question->board, &other);
    int far = board_distance(question->board, question->goal);
    if (question->names_goal || solving->has_noted_goal)
        return;
    bool is_near_other = near <= FEW_MOVES + size_cells(other.size) / 2;
    bool is_far_from_own = far >= FEW_MOVES && far >= 2 * near;
    if (!is_near_other || !is_far_from_own || !solvability_reachable(question->board, &other))
        return;
    note(solving, message("this board is much nearer the blank-first goal: if you meant that, give "
                          "--goal blank-first"));
    solving->has_noted_goal = true;
}

static SolveStatus write_answer(Solving *solving, Text *text) {
    const Question *question = solving->question;
    const Options *options = question->options;
    SolveOptions how = options_for_solver(options);
    how.is_time_up = &is_interrupted;
    how.keep_going = show_progress;
    how.context = solving;
    Solution solution = {0};
    SolveStatus status =
        solver_solve(&solving->solver, question->board, question->goal, &how, &solution);
    if (status == SOLVE_DONE) {
        note_quality(solving, &solution);
        note_nearer_goal(solving);
        output_moves(options, question->board, &solution.moves, text);
    } else if (question->line > 0) {
        text_add(text, "unsolvable\n");
    } else {
        text_add(text, "unsolvable: %s\n", explain_reason(question->board, question->goal).text);
    }
    if (method_goes_by_stages(options->method) && question->line == 0)
        add_method(question, status == SOLVE_DONE, text);
    if (options->given & OPTION(STEPS))
        output_steps(question->board, &solution.moves, text);
    moves_free(&solution.moves);
    return status;
}

static Status solve(const Question *question, void *context) {
    Solving *solving = context;
    Text text = {0};
    solving->question = question;
    signal_handle(SIGINT, on_interrupt, true);
    SolveStatus status = write_answer(solving, &text);
    if (isatty(STDOUT_FILENO) || is_interrupted)
        progress_clear(&solving->progress);
    cli_print(&text);
    fflush(stdout);
    signal_handle(SIGINT, SIG_DFL, true);
    // Ctrl-C has had its answer, and now has its usual effect.
    if (is_interrupted)
        raise(SIGINT);
    return status == SOLVE_DONE ? STATUS_OK : STATUS_UNSOLVABLE;
}

static Status run(const Options *options) {
    Solving solving = {.solver = {.load_large = table_file_load}, .progress = progress_begin()};
    cli_note_idle_options(options);
    Status status = answers_give(options, solve, &solving);
    progress_clear(&solving.progress);
    solver_free(&solving.solver);
    return status;
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .operands = "[LAYOUT | FILE...]",
    .operand_names = LAYOUT_NAMES,
    .most_files = ANY_NUMBER_OF_FILES,
    .summary = "print the moves that solve a layout",
    .details = "Prints the length of a solution and its moves. It is a shortest one unless the\n"
               "method is guided or hand, or a note says otherwise. With no LAYOUT it reads\n"
               "--file or standard input.\n"
               "Exit status: 0 solved, 1 unsolvable, 2 bad input.",
    .options = LAYOUT_OPTIONS | OPTION(METHOD) | OPTION(THREADS) | OPTION(TIME_LIMIT) |
               OPTION(NOTATION) | OPTION(STYLE) | OPTION(STEPS),
    .run = run,
};
