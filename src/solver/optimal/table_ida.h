// IDA* with pattern databases, for boards of at most SMALL_CELLS_MAX cells.
#ifndef FIFTEEN_TABLE_IDA_H
#define FIFTEEN_TABLE_IDA_H

#include "tables.h"

#define NO_NODE_LIMIT INT64_MAX

// Adds a shortest solution to `moves`, which is empty. Gives up after a pass that took more than
// `node_limit` nodes, which is the same pass on any machine and with any number of threads.
SolveStatus table_ida_solve(const Tables *tables, const Board *board, int64_t node_limit,
                            Search *search, Moves *moves);

#endif
