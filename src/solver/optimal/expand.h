// Positions in the search, and the step from many of them to their children: the hot loop.
#ifndef FIFTEEN_EXPAND_H
#define FIFTEEN_EXPAND_H

#include "move_pruning.h"
#include "tables.h"

enum { BATCH = 48 };

typedef struct {
    uint64_t tiles;
    Placement placements[VIEWS][GROUPS_MAX];
    Trail trail;
    // These are the costs of the placements.
    uint8_t costs[VIEWS][GROUPS_MAX];
    // The search numbers its branches with this, and children inherit it.
    uint16_t branch;
    uint8_t blank;
    // The bound allows this many more moves than the tables say it takes.
    int8_t slack[VIEWS];
    uint8_t moves_left;
} Node;

// The lower bound that the tables give.
int expand_estimate(const Tables *tables, const Board *board);
// The root of a search for a solution of `bound` moves.
Node expand_root(const Tables *tables, const Board *board, int bound);

// Writes those children of up to BATCH parents that may still reach the goal within the bound,
// and returns how many. Both lists run from the last path to the first, like a stack.
int expand_nodes(const Tables *tables, const Node *parents, int count, Node *children);

#endif
