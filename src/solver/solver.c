#include "fifteen/solver/solver.h"

#include "solver/optimal/manhattan_ida.h"
#include "solver/optimal/table_cache.h"
#include "solver/optimal/table_ida.h"
#include "solver/short/beam.h"

#include "fifteen/base/clock.h"
#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/stages.h"

#include <assert.h>
#include <limits.h>

const char *const METHOD_NAMES[NAMED_METHODS] = {"optimal", "short", "guided", "hand"};

// Effort is counted in nodes wherever it can be, so that every machine gives the same answer.
enum {
    QUICK_NODES = 1 << 18,         // with no tables: a few milliseconds
    MODEST_NODES = 1 << 26,        // likewise: a second or two
    MODEST_GAP = 12,               // moves to rule out, beyond which those would never be enough
    MODEST_PASS = 1 << 21,         // with tables: the next pass would take about a second
    LONG_PASS = 1 << 20,           // likewise, about a third of a second
    VERY_LONG_PASS = 1 << 22,      // likewise, a few seconds
    MEDIUM_BUILD_NODES = 60 << 20, // as many as are searched while the medium tables are built
};

// Milliseconds.
enum {
    FALLBACK_TIME_MAX = 200, // kept back from a proof, to find some solution in
    MEDIUM_BUILD_TIME = 4000,
};

// One board being solved. The board, the goal and the moves are all turned and relabelled by a
// GoalMap.
typedef struct {
    Solver *solver;
    Board board;
    Board goal;
    Search search;
    Moves best; // empty until there is a solution
    bool lacked_memory;
} Job;

bool solution_is_shortest(const Solution *solution) {
    return solution->moves.count == solution->lower_bound;
}

bool solver_always_proves(Size size) {
    return size_cells(size) <= 12 || size_equal(size, DEFAULT_SIZE);
}

static bool is_proven(const Job *job) {
    return job->best.count == job->search.progress.lower_bound;
}

static bool is_open(const Job *job) {
    return !is_proven(job) && !job->search.is_cancelled;
}

// Takes over what a search found, if it found anything.
static SolveStatus keep_result(Job *job, SolveStatus status, Moves *found) {
    job->lacked_memory |= status == SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE && found->count > 0) {
        moves_free(&job->best);
        job->best = *found;
        job->search.progress.best_known = found->count;
    } else {
        moves_free(found);
    }
    return status;
}

// Returns the nodes that it spent.
static int64_t prove_without_tables(Job *job, int64_t nodes) {
    IdaBudget budget = {nodes, job->best.count};
    Moves found = {0};
    if (is_open(job))
        keep_result(job,
                    manhattan_ida_solve(&job->board, &job->goal, &budget, &job->search, &found),
                    &found);
    return nodes - budget.nodes;
}

// Tables that there is no memory for are dropped.
static SolveStatus build_tables(Job *job, Tables *tables) {
    SolveStatus status = tables ? tables_build(tables, &job->search) : SOLVE_NO_MEMORY;
    if (status == SOLVE_NO_MEMORY && tables)
        table_cache_drop(&job->solver->tables, tables);
    job->lacked_memory |= status == SOLVE_NO_MEMORY;
    return status;
}

// Returns whether it stopped after a pass of more nodes than the limit, with more to search.
static bool search_tables(Job *job, Tables *tables, int64_t node_limit) {
    if (!is_open(job) || build_tables(job, tables) != SOLVE_DONE)
        return false;
    Moves found = {0};
    SolveStatus status = table_ida_solve(
        tables, &job->board, (PassLimits){node_limit, job->best.count}, &job->search, &found);
    return keep_result(job, status, &found) == SOLVE_STOPPED && search_goes_on(&job->search);
}

// With no solution to beat, it gives up at a length far beyond any good solution.
static void search_beam(Job *job, int64_t width) {
    int hopeless =
        3 * size_cells(job->goal.size) * max_int(job->goal.size.width, job->goal.size.height);
    BeamOptions options = {weights_for(job->goal.size), (int)min_int64(width, INT_MAX),
                           job->best.count > 0 ? job->best.count : hopeless};
    Moves found = {0};
    if (is_open(job))
        keep_result(job, beam_solve(&job->board, &job->goal, options, &job->search, &found),
                    &found);
}

static bool would_medium_tables_pay(const Job *job, const Tables *tables) {
    return is_open(job) && size_equal(job->goal.size, DEFAULT_SIZE) &&
           !tables_have(tables, LARGE_PARTITION) &&
           job->search.deadline - clock_now() >= MEDIUM_BUILD_TIME &&
           table_ida_forecast(&job->search, job->best.count) >= MEDIUM_BUILD_NODES;
}

// Once the passes are long, a short solution shows how many are left at most, and so whether medium
// tables would pay. If the beam finds a shortest solution, the last and longest pass is not needed
// at all. So a wider one is tried if several very long passes are left.
static void prove_thoroughly(Job *job, Tables *tables) {
    enum { WIDER = 4 };
    int width = beam_default_width(&job->board, &job->goal);
    bool has_more_passes = search_tables(job, tables, LONG_PASS);
    if (!has_more_passes)
        return;
    search_beam(job, width);
    if (would_medium_tables_pay(job, tables)) {
        Tables *medium = table_cache_get_with(&job->solver->tables, &job->goal,
                                              tables_medium_partition(&job->board, &job->goal));
        tables = build_tables(job, medium) == SOLVE_NO_MEMORY ? tables : medium;
    }
    has_more_passes = search_tables(job, tables, VERY_LONG_PASS);
    if (!has_more_passes)
        return;
    if (job->best.count > job->search.progress.lower_bound + 2)
        search_beam(job, (int64_t)WIDER * width);
    search_tables(job, tables, NO_NODE_LIMIT);
}

static void build_off_the_clock(Job *job, Tables *tables) {
    int64_t deadline = job->search.deadline;
    int64_t began = clock_now();
    job->search.deadline = NO_TIME_LIMIT;
    tables_build(tables, &job->search);
    if (deadline != NO_TIME_LIMIT)
        job->search.deadline = deadline + (clock_now() - began);
}

static void prove_with_tables(Job *job, int64_t node_limit) {
    Solver *solver = job->solver;
    // An easy board does not wait for tables, but many easy boards are worth building them for.
    if (!table_cache_find(&solver->tables, &job->goal))
        solver->untabled_nodes += prove_without_tables(job, QUICK_NODES - solver->untabled_nodes);
    if (!is_open(job))
        return;
    Tables *tables = table_cache_get(&solver->tables, &solver->load_large, &job->goal);
    if (tables && job->search.options->waits_for_tables)
        build_off_the_clock(job, tables);
    if (job->search.options->is_thorough && node_limit == NO_NODE_LIMIT)
        prove_thoroughly(job, tables);
    else
        search_tables(job, tables, node_limit);
}

// A shallow board is proven at once. For another, the proof may never come, so a solution is first.
static void prove_large_board(Job *job) {
    prove_without_tables(job, QUICK_NODES);
    if (job->search.options->is_thorough)
        search_beam(job, beam_default_width(&job->board, &job->goal));
    prove_without_tables(job, NO_NODE_LIMIT);
}

// Leaves a little of the time, so that there is some solution to give if the proof fails.
static void prove(Job *job, bool is_modest) {
    int64_t kept_back = job->search.deadline == NO_TIME_LIMIT
                            ? 0
                            : min_int64(job->search.options->time_limit / 5, FALLBACK_TIME_MAX);
    job->search.deadline -= kept_back;
    if (size_cells(job->goal.size) <= SMALL_CELLS_MAX)
        prove_with_tables(job, is_modest ? MODEST_PASS : NO_NODE_LIMIT);
    else if (!is_modest)
        prove_large_board(job);
    job->search.deadline += kept_back;
}

// A shallow board is proven at once, or else the beam's solution leaves few passes to rule out. Any
// time to spare goes on a wider beam, which starts too wide and narrows itself to end in time.
static void find_short(Job *job) {
    enum { HEADROOM = 3 };
    bool has_spare_time =
        job->search.options->uses_spare_time && job->search.deadline != NO_TIME_LIMIT;
    prove_without_tables(job, QUICK_NODES);
    int width = beam_default_width(&job->board, &job->goal);
    int64_t began = clock_now();
    search_beam(job, width);
    int64_t beam_time = clock_now() - began + 1;
    int gap = job->best.count - job->search.progress.lower_bound;
    if (gap > 0 && gap <= MODEST_GAP && clock_now() < job->search.deadline)
        prove_without_tables(job, MODEST_NODES);
    int64_t spare = job->search.deadline - clock_now();
    if (has_spare_time && spare > beam_time)
        search_beam(job, (int64_t)HEADROOM * width * min_int64(spare / beam_time, INT32_MAX));
}

static void search_by_method(Job *job, Method method) {
    if (method != METHOD_SHORT)
        prove(job, method == METHOD_AUTOMATIC && !solver_always_proves(job->goal.size));
    if (is_open(job))
        find_short(job);
}

static SolveStatus solve_mapped(Job *job, Method method) {
    search_raise_bound(&job->search, board_distance(&job->board, &job->goal));
    if (!method_goes_by_stages(method))
        search_by_method(job, method);
    if (job->search.is_cancelled)
        return SOLVE_STOPPED;
    if (job->best.count > 0)
        return SOLVE_DONE;
    GoalMap map = goal_map_for(&job->goal);
    Board end = job->board;
    // Of all the methods, the hand method needs the least memory.
    (method == METHOD_HAND || job->lacked_memory ? hand_solve : stages_solve)(&map, &end,
                                                                              &job->best);
    return SOLVE_DONE;
}

SolveStatus solver_solve(Solver *solver, const Board *board, const Board *goal,
                         const SolveOptions *options, Solution *solution) {
    assert(size_equal(board->size, goal->size));
    if (!solvability_reachable(board, goal))
        return SOLVE_UNSOLVABLE;
    GoalMap map = goal_map_for(goal);
    Job job = {.solver = solver,
               .board = goal_map_board(&map, board),
               .goal = goal_map_board(&map, goal),
               .search = search_begin(options)};
    SolveStatus status = solve_mapped(&job, options->method);
    if (status != SOLVE_DONE) {
        moves_free(&job.best);
        return status;
    }
    goal_map_moves(&map, &job.best);
    moves_free(&solution->moves);
    *solution = (Solution){job.best, job.search.progress.lower_bound,
                           job.search.has_timed_out && !is_proven(&job),
                           job.lacked_memory && !is_proven(&job)};
    return SOLVE_DONE;
}

SolveStatus solver_build_large(Solver *solver, const SolveOptions *options, TableImage *image) {
    Board goal = goal_standard(DEFAULT_SIZE);
    Search search = search_begin(options);
    Tables *tables = table_cache_get_with(&solver->tables, &goal, LARGE_PARTITION);
    SolveStatus status = tables ? tables_build(tables, &search) : SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE)
        *image = tables_image(tables);
    return status;
}

void solver_free(Solver *solver) {
    while (solver->tables)
        table_cache_drop(&solver->tables, solver->tables);
    solver->untabled_nodes = 0;
}
