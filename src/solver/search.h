// What every search shares: its limits, and how far it has got.
#ifndef FIFTEEN_SEARCH_H
#define FIFTEEN_SEARCH_H

#include "fifteen/solver/solve_options.h"

#define NO_NODE_LIMIT INT64_MAX

typedef struct {
    const SolveOptions *options;
    int threads;      // This is 0 until the cores have been counted.
    int64_t deadline; // This is a time of clock_now, or NO_TIME_LIMIT.
    SolveProgress progress;
    int64_t last_pass_nodes; // The last pass with tables that found nothing took this many.
    bool is_cancelled;
    bool has_timed_out; // A deadline has passed, though a later one may have been set since.
} Search;

Search search_begin(const SolveOptions *options);
// Reports the progress, and returns whether the caller still wants an answer.
bool search_is_wanted(Search *search);
// The same, but false too once the deadline has passed.
bool search_goes_on(Search *search);
// How many threads the search may use.
int search_threads(Search *search);
// Records that no solution is shorter than this.
void search_raise_bound(Search *search, int lower_bound);

#endif
