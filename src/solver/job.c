#include "job.h"

#include "solver/optimal/manhattan_ida.h"
#include "solver/optimal/table_cache.h"
#include "solver/optimal/table_ida.h"
#include "solver/short/beam.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/thread.h"

#include <limits.h>
#include <stdatomic.h>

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
    bool is_better = job->best.count == 0 || found->count < job->best.count;
    if (status == SOLVE_DONE && found->count > 0 && is_better) {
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
        job->tables = NULL;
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

// With no solution to beat, it gives up at a length far beyond any good solution.
static BeamOptions beam_options(const Job *job, int64_t widths) {
    Size size = job->goal.size;
    int hopeless = 3 * size_cells(size) * max_int(size.width, size.height);
    int64_t width = widths * beam_default_width(&job->board, &job->goal);
    return (BeamOptions){.weights = weights_for(size),
                         .width = (int)min_int64(width, INT_MAX),
                         .length_limit = job->best.count > 0 ? job->best.count : hopeless,
                         .bytes_max = BEAM_BYTES_MAX};
}

void job_search_beam(Job *job, int64_t widths) {
    Moves found = {0};
    int64_t began = clock_now();
    SolveStatus status =
        beam_solve(&job->board, &job->goal, beam_options(job, widths), &job->search, &found);
    keep_result(job, status, &found);
    job->beam_time = clock_now() - began + 1;
}

// The beam that goes from the goal back to the board.
typedef struct {
    const Job *job;
    BeamOptions beam;
    SolveOptions options;
    Search search;
    atomic_bool is_cancelled;
    SolveStatus status;
    Moves found;
} Backward;

static bool is_backward_wanted(void *context, SolveProgress progress) {
    (void)progress;
    const Backward *backward = context;
    return !backward->is_cancelled;
}

static void *search_backward(void *context) {
    Backward *backward = context;
    Moves back = {0};
    backward->status = beam_solve(&backward->job->goal, &backward->job->board, backward->beam,
                                  &backward->search, &back);
    moves_reverse(&back, &backward->found);
    moves_free(&back);
    return NULL;
}

// The two beams share the threads and the memory, and never wait for each other. With one thread
// each has half of the time. Each starts three times too wide, and narrows itself to end in time.
void job_search_from_both_ends(Job *job) {
    Search *search = &job->search;
    int64_t widths = 3 * min_int64((search->deadline - clock_now()) / job->beam_time, INT32_MAX);
    BeamOptions beam = beam_options(job, widths);
    beam.bytes_max /= 2;
    int threads = search_threads(search);
    search->threads = max_int(threads / 2, 1);

    Backward backward = {.job = job, .beam = beam, .options = *search->options, .search = *search};
    backward.options.keep_going = is_backward_wanted;
    backward.options.context = &backward;
    backward.search.options = &backward.options;
    pthread_t thread;
    bool has_thread = threads > 1 && thread_start(&thread, search_backward, &backward);

    int64_t kept_back = has_thread ? 0 : (search->deadline - clock_now()) / 2;
    search->deadline -= kept_back;
    Moves found = {0};
    SolveStatus status = beam_solve(&job->board, &job->goal, beam, search, &found);
    search->deadline += kept_back;
    search->threads = threads;
    backward.is_cancelled = search->is_cancelled;
    if (has_thread)
        pthread_join(thread, NULL);
    else
        search_backward(&backward);
    keep_result(job, status, &found);
    keep_result(job, backward.status, &backward.found);
}
