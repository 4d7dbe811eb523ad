// The one way to ask for a solution. It chooses the method, keeps the deadline, and falls back on
// a method that cannot fail. docs/performance.md describes each method.
#ifndef FIFTEEN_SOLVER_H
#define FIFTEEN_SOLVER_H

#include "fifteen/puzzle/moves.h"

enum { SOLVER_THREADS_MAX = 256 };

#define NO_TIME_LIMIT INT64_MAX

typedef enum {
    METHOD_OPTIMAL, // goes on until it has a proof, or its time is up
    METHOD_SHORT,   // a beam search, and a proof only if that is cheap
    METHOD_GUIDED,
    METHOD_HAND,
    NAMED_METHODS,
    METHOD_AUTOMATIC = NAMED_METHODS, // optimal up to 4x4, and short beyond
} Method;

extern const char *const METHOD_NAMES[NAMED_METHODS];

typedef enum {
    SOLVE_DONE,
    SOLVE_STOPPED,
    SOLVE_UNSOLVABLE,
    SOLVE_NO_MEMORY,
} SolveStatus;

typedef struct {
    int lower_bound;   // no solution is shorter
    int large_percent; // of the large tables, while they are being built; else UNKNOWN
} SolveProgress;

typedef struct {
    Method method;
    int threads;           // 0 for every core; the moves found do not depend on it
    int64_t time_limit;    // milliseconds
    bool uses_spare_time;  // on wider beams, until the limit
    bool waits_for_tables; // so that the limit starts once the small ones are built
    bool may_build_large;  // in memory, once a search has run long
    // If not NULL, asked every few milliseconds on the calling thread. False cancels the search.
    bool (*keep_going)(void *context, SolveProgress progress);
    void *context;
} SolveOptions;

#define DEFAULT_SOLVE_OPTIONS                                                                      \
    ((SolveOptions){.method = METHOD_AUTOMATIC, .time_limit = NO_TIME_LIMIT})

// Start from {0}, and free the moves.
typedef struct {
    Moves moves;
    int lower_bound;
    bool ran_out_of_time;
    bool lacked_memory; // for a better method than the one used
} Solution;

// The contents of the large tables for the 4x4 board, as they are stored.
typedef struct {
    uint64_t *words;
    size_t count;
} TableImage;

// Keeps tables from one board to the next, even half-built ones. Start from {0}, and use it from
// one thread at a time.
typedef struct {
    // If not NULL, asked once for the large tables. The solver frees what it is given.
    bool (*load_large)(TableImage *image);
    struct Tables *tables;  // a list
    int64_t untabled_nodes; // spent on boards that tables would have solved sooner
} Solver;

// With SOLVE_DONE, replaces `solution`. The board and the goal are of one size.
SolveStatus solver_solve(Solver *solver, const Board *board, const Board *goal,
                         const SolveOptions *options, Solution *solution);
void solver_free(Solver *solver);

bool solution_is_shortest(const Solution *solution);
// Whether METHOD_AUTOMATIC, given the time, proves a shortest solution of every board of this size.
bool solver_always_proves(Size size);

// Builds the large tables, whose image lasts as long as the solver.
SolveStatus solver_build_large(Solver *solver, const SolveOptions *options, TableImage *image);

#endif
