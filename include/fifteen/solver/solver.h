// The one way to ask for a solution. It chooses the method, keeps the deadline, and falls back on
// a method that cannot fail. ladder.c has their order, and docs/performance.md describes each.
#ifndef FIFTEEN_SOLVER_H
#define FIFTEEN_SOLVER_H

#include "fifteen/board/moves.h"
#include "fifteen/solver/solve_options.h"
#include "fifteen/solver/table_image.h"

extern const char *const METHOD_NAMES[NAMED_METHODS];

// Start from {0}, and free the moves.
typedef struct {
    Moves moves;
    int lower_bound;
    bool ran_out_of_time;
    bool lacked_memory; // There was not enough memory for a better method than the one used.
} Solution;

// Keeps tables from one board to the next, even half-built ones. Start from {0}, and use it from
// one thread at a time.
typedef struct {
    TableLoader load_large; // Unless this is NULL, it is asked once for the large tables.
    struct Tables *tables;  // This is the head of a list.
    int64_t untabled_nodes; // These were spent on boards that tables would have solved sooner.
} Solver;

// With SOLVE_DONE, replaces `solution`. The board and the goal are of one size.
SolveStatus solver_solve(Solver *solver, const Board *board, const Board *goal,
                         const SolveOptions *options, Solution *solution);
void solver_free(Solver *solver);

// A limit on a search that is the same on every machine.
typedef struct {
    int64_t nodes;    // The search counts this down as it spends nodes.
    int known_length; // Unless this is 0, a solution this long is known, and need only be beaten.
} Effort;

// Looks for a proof alone, with no tables. With SOLVE_DONE, the solution's lower bound is the
// board's distance from the goal, and it has moves unless that is the known length.
SolveStatus solver_prove(const Board *board, const Board *goal, Effort *effort,
                         const SolveOptions *options, Solution *solution);

bool solution_is_shortest(const Solution *solution);
// Whether METHOD_AUTOMATIC, given the time, proves a shortest solution of every board of this size.
bool solver_always_proves(Size size);

// Builds the large tables, whose image lasts as long as the solver.
SolveStatus solver_build_large(Solver *solver, const SolveOptions *options, TableImage *image);

#endif
