#include "job.h"

#include "solver/optimal/manhattan_ida.h"
#include "solver/optimal/table_cache.h"
#include "solver/optimal/table_ida.h"
#include "solver/short/beam.h"

#include "fifteen/base/clock.h"

#include <limits.h>

int job_gap(const Job *job) {
    return job->best.count - job->search.progress.lower_bound;
}

bool job_is_proven(const Job *job) {
    return job_gap(job) == 0;
}

bool job_is_open(const Job *job) {
    return !job_is_proven(job) && !job->search.is_cancelled;
}

// Takes over what a search found, if it found anything.
static void keep_result(Job *job, SolveStatus status, Moves *found) {
    job->lacked_memory |= status == SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE && found->count > 0) {
        moves_free(&job->best);
        job->best = *found;
        job->search.progress.best_known = found->count;
    } else {
        moves_free(found);
    }
}

int64_t job_search_without_tables(Job *job, int64_t nodes) {
    Effort budget = {nodes, job->best.count};
    Moves found = {0};
    SolveStatus status =
        manhattan_ida_solve(&job->board, &job->goal, &budget, &job->search, &found);
    keep_result(job, status, &found);
    return nodes - budget.nodes;
}

SolveStatus job_build_tables(Job *job, Tables *tables) {
    SolveStatus status = tables ? tables_build(tables, &job->search) : SOLVE_NO_MEMORY;
    if (status == SOLVE_NO_MEMORY && tables)
        table_cache_drop(&job->solver->tables, tables);
    job->lacked_memory |= status == SOLVE_NO_MEMORY;
    return status;
}

void job_search_with_tables(Job *job, int64_t pass_nodes) {
    if (job_build_tables(job, job->tables) != SOLVE_DONE) {
        job->have_tables_failed = true;
        return;
    }
    PassLimits limits = {pass_nodes, job->best.count};
    Moves found = {0};
    SolveStatus status = table_ida_solve(job->tables, &job->board, limits, &job->search, &found);
    keep_result(job, status, &found);
    if (job_is_open(job))
        job->have_tables_failed = status != SOLVE_STOPPED || !search_goes_on(&job->search);
}

static SolveStatus search_back(Job *job, BeamOptions options, Moves *found) {
    Moves back = {0};
    SolveStatus status = beam_solve(&job->goal, &job->board, options, &job->search, &back);
    moves_reverse(&back, found);
    moves_free(&back);
    return status;
}

// With no solution to beat, it gives up at a length far beyond any good solution.
void job_search_beam(Job *job, int64_t widths, BeamEnd end) {
    Size size = job->goal.size;
    int hopeless = 3 * size_cells(size) * max_int(size.width, size.height);
    int64_t width = widths * beam_default_width(&job->board, &job->goal);
    BeamOptions options = {weights_for(size), (int)min_int64(width, INT_MAX),
                           job->best.count > 0 ? job->best.count : hopeless};
    Moves found = {0};
    int64_t began = clock_now();
    SolveStatus status = end == FROM_BOARD
                             ? beam_solve(&job->board, &job->goal, options, &job->search, &found)
                             : search_back(job, options, &found);
    keep_result(job, status, &found);
    job->beam_time = clock_now() - began + 1;
}
