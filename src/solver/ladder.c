// The solver climbs a ladder of methods, and stops at the first rung that leaves it with a proof.
// The ladders are at the end of this file. Effort is counted in nodes wherever it can be, so that
// every machine gives the same answer.
#include "job.h"
#include "solver/optimal/table_cache.h"
#include "solver/optimal/table_ida.h"

#include "fifteen/base/clock.h"
#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/stages.h"

#include <assert.h>

// Without tables, this many nodes take a few milliseconds.
enum { QUICK_NODES = 1 << 18 };

// The rungs that need no tables.

static void prove_if_shallow(Job *job) {
    job_search_without_tables(job, QUICK_NODES);
}

// With more moves than this to rule out, a second or two of search would never be enough.
static void prove_if_gap_is_small(Job *job) {
    enum { SMALL_GAP = 12, NODES = 1 << 26 };
    if (job_gap(job) > 0 && job_gap(job) <= SMALL_GAP && clock_now() < job->search.deadline)
        job_search_without_tables(job, NODES);
}

static void prove_without_tables(Job *job) {
    job_search_without_tables(job, NO_NODE_LIMIT);
}

static void find_short(Job *job) {
    job_search_beam(job, 1);
}

// If the beam finds a shortest solution, the last and longest pass of a proof is not needed.
static void find_shorter_if_passes_remain(Job *job) {
    if (job_gap(job) > 2)
        job_search_beam(job, 4);
}

// One end of a board is often luckier for a beam than the other.
static void find_shorter_in_spare_time(Job *job) {
    const Search *search = &job->search;
    if (!search->options->uses_spare_time || search->deadline == NO_TIME_LIMIT)
        return;
    if (search->deadline - clock_now() > 2 * job->beam_time)
        job_search_from_both_ends(job);
}

// The rungs with tables.

// An easy board does not wait for tables, but many easy boards are worth building them for.
static void prove_until_tables_pay(Job *job) {
    Solver *solver = job->solver;
    if (!table_cache_find(&solver->tables, &job->goal))
        solver->untabled_nodes +=
            job_search_without_tables(job, QUICK_NODES - solver->untabled_nodes);
}

static void fetch_tables(Job *job) {
    Search *search = &job->search;
    job->tables = table_cache_get(&job->solver->tables, &job->solver->load_large, &job->goal);
    if (!job->tables || !search->options->waits_for_tables)
        return;
    int64_t deadline = search->deadline;
    int64_t began = clock_now();
    search->deadline = NO_TIME_LIMIT;
    tables_build(job->tables, search);
    if (deadline != NO_TIME_LIMIT)
        search->deadline = deadline + (clock_now() - began);
}

// The best solution so far shows how many passes are left at most.
static void fetch_medium_tables_if_they_pay(Job *job) {
    enum { BUILD_TIME = 4000, NODES_SEARCHED_IN_THAT_TIME = 60 << 20 };
    bool would_be_better =
        size_equal(job->goal.size, DEFAULT_SIZE) && !tables_have(job->tables, LARGE_PARTITION);
    if (!would_be_better || job->search.deadline - clock_now() < BUILD_TIME)
        return;
    if (table_ida_forecast(&job->search, job->best.count) < NODES_SEARCHED_IN_THAT_TIME)
        return;
    Tables *medium = table_cache_get_with(&job->solver->tables, &job->goal,
                                          tables_medium_partition(&job->board, &job->goal));
    if (job_build_tables(job, medium) != SOLVE_NO_MEMORY)
        job->tables = medium;
}

// These three stop when the next pass would take about a third of a second, a second, and a few
// seconds.

static void search_quick_passes(Job *job) {
    job_search_with_tables(job, 1 << 20);
}

static void search_modest_passes(Job *job) {
    job_search_with_tables(job, 1 << 21);
}

static void search_long_passes(Job *job) {
    job_search_with_tables(job, 1 << 22);
}

static void search_all_passes(Job *job) {
    job_search_with_tables(job, NO_NODE_LIMIT);
}

// The ladders. Each ends with NULL.

typedef void (*Rung)(Job *job);

// clang-format off
static const Rung MODEST_PROOF[] = {prove_until_tables_pay, fetch_tables, search_modest_passes, NULL};
static const Rung PROOF[] = {prove_until_tables_pay, fetch_tables, search_all_passes, NULL};
static const Rung THOROUGH_PROOF[] = {
    prove_until_tables_pay, fetch_tables, search_quick_passes,
    find_short, fetch_medium_tables_if_they_pay, search_long_passes,
    find_shorter_if_passes_remain, search_all_passes, NULL};
static const Rung LARGE_PROOF[] = {prove_if_shallow, prove_without_tables, NULL};
static const Rung THOROUGH_LARGE_PROOF[] = {prove_if_shallow, find_short, prove_without_tables, NULL};
static const Rung NO_PROOF[] = {NULL};
// This follows any of those that ends with no proof.
static const Rung SHORT_SOLUTION[] = {
    prove_if_shallow, find_short, prove_if_gap_is_small, find_shorter_in_spare_time, NULL};
// clang-format on

static const Rung *proof_for(const SolveOptions *options, Size size) {
    bool has_tables = size_cells(size) <= SMALL_CELLS_MAX;
    if (options->method == METHOD_SHORT)
        return NO_PROOF;
    if (options->method == METHOD_AUTOMATIC && !solver_always_proves(size))
        return has_tables ? MODEST_PROOF : NO_PROOF;
    if (options->is_thorough)
        return has_tables ? THOROUGH_PROOF : THOROUGH_LARGE_PROOF;
    return has_tables ? PROOF : LARGE_PROOF;
}

static void climb(Job *job, const Rung *ladder) {
    job->have_tables_failed = false;
    for (const Rung *rung = ladder; *rung && job_is_open(job) && !job->have_tables_failed; rung++)
        (*rung)(job);
}

// A fifth of the time, up to 200 ms, is kept back from the proof, so that there is some solution to
// give if that fails.
static void search_by_ladders(Job *job) {
    const SolveOptions *options = job->search.options;
    bool has_limit = job->search.deadline != NO_TIME_LIMIT;
    int64_t kept_back = has_limit ? min_int64(options->time_limit / 5, 200) : 0;
    job->search.deadline -= kept_back;
    climb(job, proof_for(options, job->goal.size));
    job->search.deadline += kept_back;
    climb(job, SHORT_SOLUTION);
}

// These methods cannot fail, and the hand method needs the least memory of all.
static void solve_by_stages(Job *job, Method method) {
    GoalMap map = goal_map_for(&job->goal);
    Board end = job->board;
    if (method == METHOD_HAND || job->lacked_memory)
        hand_solve(&map, &end, &job->best);
    else
        stages_solve(&map, &end, &job->best);
}

static SolveStatus solve_mapped(Job *job, Method method) {
    search_raise_bound(&job->search, board_distance(&job->board, &job->goal));
    if (!method_goes_by_stages(method))
        search_by_ladders(job);
    if (job->search.is_cancelled)
        return SOLVE_STOPPED;
    if (job->best.count == 0)
        solve_by_stages(job, method);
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
                           job.search.has_timed_out && !job_is_proven(&job),
                           job.lacked_memory && !job_is_proven(&job)};
    return SOLVE_DONE;
}
