// IDA* with no tables, for any size and any goal. Its lower bound is the Manhattan distance plus
// linear conflicts, which is enough for a board that is not far from its goal.
#ifndef FIFTEEN_MANHATTAN_IDA_H
#define FIFTEEN_MANHATTAN_IDA_H

#include "solver/search.h"

#include "fifteen/solver/solver.h"

// Goes on from the search's lower bound, and raises it. With SOLVE_DONE, either that bound has
// reached the known length, or a shortest solution has replaced `moves`. It stops early if the
// budget is plainly too small, and at the same node on every machine.
SolveStatus manhattan_ida_solve(const Board *board, const Board *goal, Effort *budget,
                                Search *search, Moves *moves);

#endif
