#include "search.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/machine.h"
#include "fifteen/base/numbers.h"
#include "fifteen/base/parallel.h"

Search search_begin(const SolveOptions *options) {
    bool is_limited = options->time_limit != NO_TIME_LIMIT;
    return (Search){.options = options,
                    .threads = options->threads,
                    .deadline = is_limited ? clock_now() + options->time_limit : NO_TIME_LIMIT,
                    .progress = {.built_percent = UNKNOWN}};
}

bool search_is_wanted(Search *search) {
    const SolveOptions *options = search->options;
    if (options->is_time_up && *options->is_time_up)
        search->deadline = min_int64(search->deadline, clock_now());
    if (options->keep_going && !search->is_cancelled)
        search->is_cancelled = !options->keep_going(options->context, search->progress);
    return !search->is_cancelled;
}

bool search_goes_on(Search *search) {
    bool is_wanted = search_is_wanted(search);
    bool is_late = clock_now() >= search->deadline;
    search->has_timed_out |= is_late;
    return is_wanted && !is_late;
}

int search_threads(Search *search) {
    if (search->threads == 0)
        search->threads = min_int(machine_cores(), THREADS_MAX);
    return search->threads;
}

void search_raise_bound(Search *search, int lower_bound) {
    search->progress.lower_bound = max_int(search->progress.lower_bound, lower_bound);
}
