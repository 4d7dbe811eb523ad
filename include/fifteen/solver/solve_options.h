// How a search is asked for, how it reports its progress, and how it ends.
#ifndef FIFTEEN_SOLVE_OPTIONS_H
#define FIFTEEN_SOLVE_OPTIONS_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_TIME_LIMIT INT64_MAX

typedef enum {
    METHOD_OPTIMAL, // goes on until it has a proof, or its time is up
    METHOD_SHORT,   // a beam search, and a proof only if that is cheap
    METHOD_STAGES,
    METHOD_HAND,
    NAMED_METHODS,
    METHOD_AUTOMATIC = NAMED_METHODS, // optimal up to 4x4, and short beyond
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
    int lower_bound;   // no solution is shorter
    int best_known;    // the length of a solution, or 0
    int built_percent; // of medium or large tables, while they are being built; else UNKNOWN
} SolveProgress;

typedef struct {
    Method method;
    int threads;           // 0 for every core; the moves found do not depend on it
    int64_t time_limit;    // milliseconds
    bool uses_spare_time;  // on wider beams, until the limit
    bool waits_for_tables; // so that the limit starts once the small ones are built
    bool is_thorough; // so a long search finds some solution, and builds medium tables if they pay
    const volatile sig_atomic_t *is_time_up; // if not NULL, setting it ends the time at once
    // If not NULL, asked every few milliseconds on the calling thread. False cancels the search.
    bool (*keep_going)(void *context, SolveProgress progress);
    void *context;
} SolveOptions;

#define DEFAULT_SOLVE_OPTIONS                                                                      \
    ((SolveOptions){.method = METHOD_AUTOMATIC, .time_limit = NO_TIME_LIMIT})

#endif
