// How a search is asked for, how it reports its progress, and how it ends.
#ifndef FIFTEEN_SOLVE_OPTIONS_H
#define FIFTEEN_SOLVE_OPTIONS_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_TIME_LIMIT INT64_MAX

typedef enum {
    METHOD_OPTIMAL, // This goes on until it has a proof, or its time is up.
    METHOD_SHORT,   // This is a beam search, with a proof only if that is cheap.
    METHOD_STAGES,
    METHOD_HAND,
    NAMED_METHODS,
    // This is optimal on 4x4 and up to 12 cells. Elsewhere it is short, unless a proof is quick.
    METHOD_AUTOMATIC = NAMED_METHODS,
} Method;

static inline bool method_goes_by_stages(Method method) {
    return method == METHOD_STAGES || method == METHOD_HAND;
}

typedef enum {
    SOLVE_DONE,
    SOLVE_STOPPED,
    SOLVE_UNSOLVABLE,
    SOLVE_NO_MEMORY,
} SolveStatus;

typedef struct {
    int lower_bound;   // No solution is shorter than this.
    int best_known;    // The best solution so far has this length, or there is none and it is 0.
    int built_percent; // This is UNKNOWN unless medium or large tables are being built.
} SolveProgress;

typedef struct {
    Method method;
    // 0 means one for every core. The moves that are found do not depend on it.
    int threads;
    // This is in milliseconds.
    int64_t time_limit;
    // Time that is left before the limit is spent on a wider beam.
    bool uses_spare_time;
    // The time that it takes to build the small tables does not count toward the limit.
    bool waits_for_tables;
    // A long search first finds some solution, and builds medium tables if they pay.
    bool is_thorough;
    // Unless this is NULL, setting what it points to ends the time at once.
    const volatile sig_atomic_t *is_time_up;
    // If not NULL, asked every few milliseconds on the calling thread. False cancels the search.
    bool (*keep_going)(void *context, SolveProgress progress);
    void *context;
} SolveOptions;

#define DEFAULT_SOLVE_OPTIONS                                                                      \
    ((SolveOptions){.method = METHOD_AUTOMATIC, .time_limit = NO_TIME_LIMIT})

#endif
