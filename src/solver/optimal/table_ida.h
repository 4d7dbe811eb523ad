// IDA* with pattern databases, for boards of at most SMALL_CELLS_MAX cells.
#ifndef FIFTEEN_TABLE_IDA_H
#define FIFTEEN_TABLE_IDA_H

#include "tables.h"

#include "fifteen/board/moves.h"

typedef struct {
    // It gives up after a pass of more nodes than this, which is the same pass on any machine and
    // with any number of threads.
    int64_t pass_nodes;
    // Unless this is 0, a solution this long is known, and need only be beaten.
    int known_length;
} PassLimits;

// Goes on from the search's lower bound, and raises it. With SOLVE_DONE, either that bound has
// reached the known length, or a shortest solution is in `moves`, which starts empty.
SolveStatus table_ida_solve(const Tables *tables, const Board *board, PassLimits limits,
                            Search *search, Moves *moves);

// After it has given up on a 4x4 board: about how many more nodes would rule out every solution of
// fewer than `length` moves.
int64_t table_ida_forecast(const Search *search, int length);

#endif
