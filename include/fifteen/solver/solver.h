// Shortest solutions, for boards with both sides at most 4. docs/performance.md has the method.
#ifndef FIFTEEN_SOLVER_H
#define FIFTEEN_SOLVER_H

#include "fifteen/puzzle/moves.h"

enum { SOLVER_SIDE_MAX = 4, SOLVER_THREADS_MAX = 256 };

typedef enum {
    SOLVE_DONE,
    SOLVE_STOPPED,
    SOLVE_UNSOLVABLE,
    SOLVE_TOO_LARGE,
    SOLVE_NO_MEMORY,
} SolveStatus;

// Holds the tables of each size from when they are first needed. Start from {0}, and use it from
// one thread at a time.
typedef struct {
    struct Tables *tables[SOLVER_SIDE_MAX + 1][SOLVER_SIDE_MAX + 1];
} Solver;

typedef struct {
    int threads; // 0 for every core; the moves found do not depend on it
    // If not NULL, asked every millisecond or so on the calling thread. No solution is shorter
    // than `lower_bound`.
    bool (*keep_going)(void *context, int lower_bound);
    void *context;
} SearchOptions;

bool solver_handles(Size size);
// Builds the tables ahead of need.
SolveStatus solver_prepare(Solver *solver, Size size, const SearchOptions *search);
// With SOLVE_DONE, `moves` is replaced by a shortest solution.
SolveStatus solver_shortest(Solver *solver, const Board *board, const SearchOptions *search,
                            Moves *moves);
// A good solution, soon: the guided method, cut short by a search if that is allowed to finish.
// Takes any board, as the guided method does. False if memory runs out.
bool solver_estimate(Solver *solver, const Board *board, const SearchOptions *search, Moves *moves);
void solver_free(Solver *solver);

#endif
