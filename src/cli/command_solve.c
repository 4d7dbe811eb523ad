#include "questions.h"

#include "fifteen/base/clock.h"
#include "fifteen/puzzle/explain.h"
#include "fifteen/puzzle/goal_map.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_DELAY = 500, PROGRESS_INTERVAL = 100 };

typedef struct {
    Solver solver;
    const Question *question;
    GoalMap map;
    int64_t began; // the whole run
    int64_t deadline;
    int lower_bound;
    bool on_terminal;
    int64_t next_progress;
    int progress_width; // of the line now showing
    bool has_noted_size;
} Solving;

static void clear_progress(Solving *solving) {
    if (solving->progress_width > 0)
        fprintf(stderr, "\r%*s\r", solving->progress_width, "");
    solving->progress_width = 0;
}

static void show_progress(Solving *solving, int64_t now) {
    if (!solving->on_terminal || now < solving->next_progress)
        return;
    Message line = message("solving, %.1f s", (double)(now - solving->began) / 1000);
    if (solving->question->line > 0)
        line = message("%s, line %" PRIu64, line.text, solving->question->line);
    if (solving->lower_bound > 0)
        line = message("%s: at least %d moves", line.text, solving->lower_bound);
    solving->progress_width = max_int(solving->progress_width, (int)strlen(line.text));
    fprintf(stderr, "\r%-*s\r", solving->progress_width, line.text);
    solving->next_progress = now + PROGRESS_INTERVAL;
}

static bool is_in_time(void *context, int lower_bound) {
    (void)lower_bound;
    Solving *solving = context;
    int64_t now = clock_now();
    show_progress(solving, now);
    return now < solving->deadline;
}

static bool watch_proof(void *context, int lower_bound) {
    ((Solving *)context)->lower_bound = lower_bound;
    return is_in_time(context, lower_bound);
}

static void note(Solving *solving, Message text) {
    clear_progress(solving);
    questions_note(solving->question->line, text.text);
}

static bool find_shortest(Solving *solving, const Board *board, Moves *moves) {
    const Options *options = solving->question->options;
    bool is_limited = options->given & OPTION(TIME_LIMIT);
    solving->deadline = is_limited ? clock_now() + options->time_limit : INT64_MAX;
    SearchOptions search = {options->threads,
                            is_limited || solving->on_terminal ? is_in_time : NULL, solving};
    if (is_limited && !solver_estimate(&solving->solver, board, &search, moves))
        return false;
    search.keep_going = search.keep_going ? watch_proof : NULL;
    SolveStatus outcome = solver_shortest(&solving->solver, board, &search, moves);
    if (outcome == SOLVE_STOPPED) {
        Board solved = goal_standard(board->size);
        note(solving,
             message(
                 "out of time: this solution is unproven, and the shortest has at least %d moves",
                 max_int(solving->lower_bound, board_distance(board, &solved))));
    }
    return outcome != SOLVE_NO_MEMORY;
}

static void add_moves(const Solving *solving, const Moves *moves, Text *text) {
    text_add(text, "%d%s", moves->count, moves->count > 0 ? " " : "");
    moves_write(moves, solving->question->options->notation, text);
    text_add(text, "\n");
}

static bool find_stages(const Solving *solving, Board board, Moves *moves, Text *stages) {
    const GoalMap *map = &solving->map;
    bool ok = true;
    for (int index = 0; ok && index < stage_count(board.size); index++) {
        Moves stage = {0};
        ok = guided_solve(&board, index, &stage);
        goal_map_moves_out(map, &stage);
        text_add(stages, "%s: ", stage_name(board.size, index, map->labels, map->upside_down).text);
        add_moves(solving, &stage, stages);
        ok = ok && moves_append(moves, &stage);
        moves_free(&stage);
    }
    Swap left = stage_dead_end(board.size);
    Swap labelled = {map->labels[left.first], map->labels[left.second]};
    if (!goal_is_standard(&board))
        text_add(stages, "%s\n", explain_dead_end(labelled).text);
    return ok;
}

static void write_answer(Solving *solving, bool solvable, Text *text) {
    const Question *question = solving->question;
    Board board = goal_map_board_in(&solving->map, question->board);
    bool asks_guided = question->options->method == METHOD_GUIDED;
    bool lists_stages = asks_guided && question->line == 0;
    Moves moves = {0};
    Text stages = {0};
    bool ok = true;
    if (solvable && !asks_guided && solver_handles(board.size)) {
        ok = find_shortest(solving, &board, &moves);
        goal_map_moves_out(&solving->map, &moves);
    } else if (solvable || lists_stages) {
        ok = find_stages(solving, board, &moves, &stages);
    }
    if (moves.count > 0 && !asks_guided && !solver_handles(board.size) &&
        !solving->has_noted_size) {
        note(solving, message("beyond 4x4 the solution is by the guided method, and not shortest"));
        solving->has_noted_size = true;
    }
    if (solvable)
        add_moves(solving, &moves, text);
    else if (question->line > 0)
        text_add(text, "unsolvable\n");
    else
        text_add(text, "unsolvable: %s\n", explain_reason(question->board, question->goal).text);
    text_add(text, "%s", lists_stages ? text_string(&stages) : "");
    text->failed |= !ok || stages.failed;
    moves_free(&moves);
    text_free(&stages);
}

static Status solve(const Question *question, void *context, Message *error) {
    Solving *solving = context;
    const Options *options = question->options;
    Size size = question->board->size;
    solving->question = question;
    solving->lower_bound = 0;
    if (options->given & OPTION(METHOD) && options->method == METHOD_OPTIMAL &&
        !solver_handles(size)) {
        fail(error, "--method optimal needs both sides at most %d, not %dx%d: use --method guided",
             SOLVER_SIDE_MAX, size.width, size.height);
        return STATUS_FAILED;
    }
    if (!goal_map_for(question->goal, &solving->map)) {
        fail(error, "solve needs a goal whose blank is in a corner");
        return STATUS_FAILED;
    }
    show_progress(solving, clock_now());
    Text text = {0};
    bool solvable = solvability_reachable(question->board, question->goal);
    write_answer(solving, solvable, &text);
    if (isatty(STDOUT_FILENO))
        clear_progress(solving);
    if (!cli_print(&text, error))
        return STATUS_FAILED;
    fflush(stdout);
    return solvable ? STATUS_OK : STATUS_UNSOLVABLE;
}

static Status run(const Options *options) {
    Solving solving = {.began = clock_now(), .on_terminal = isatty(STDERR_FILENO)};
    solving.next_progress = solving.began + PROGRESS_DELAY;
    Status status = questions_answer(options, solve, &solving);
    clear_progress(&solving);
    solver_free(&solving.solver);
    return status;
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .operands = "[LAYOUT]",
    .summary = "print the moves that solve a layout",
    .details = "Prints the length of a solution and its moves: a shortest one up to 4x4, and one\n"
               "by the guided method beyond. With no LAYOUT it reads --file or standard input.\n"
               "Exit status: 0 solved, 1 unsolvable, 2 bad input.",
    .options =
        LAYOUT_OPTIONS | OPTION(METHOD) | OPTION(THREADS) | OPTION(TIME_LIMIT) | OPTION(NOTATION),
    .run = run,
};
