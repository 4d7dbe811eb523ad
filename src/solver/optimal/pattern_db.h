// Pattern tables: for each placement of a group, its cost, the fewest moves of those tiles that
// bring them home. Groups share no tile, so their costs add up to a lower bound for the board.
//
// A move changes a cost by exactly 1, so one bit a placement is enough. Bit 1 of the cost tells
// cost + 1 from cost - 1, and the tables of a whole 4x4 board fit in the processor's cache.
#ifndef FIFTEEN_PATTERN_DB_H
#define FIFTEEN_PATTERN_DB_H

#include "placement.h"

#include "fifteen/solver/solver.h"

enum { WORDS_PER_SHAPE = ORDERS_MAX / 64 };

// Fills in one group's part of `bits`, which starts as zeros.
SolveStatus pattern_db_build(uint64_t *bits, const PlacementIndex *index, Group group,
                             Placement home, const SearchOptions *search);
// Slow: for the start of a search. `parity` is that of the group's Manhattan distance.
int pattern_db_cost(const uint64_t *bits, const PlacementIndex *index, Placement home,
                    Placement placement, int parity);

static inline unsigned pattern_db_bit(const uint64_t *bits, Placement placement) {
    return bits[placement / 64] >> placement % 64 & 1;
}

// 1 if a move from a placement of this cost to `next` lowers the cost, 0 if it raises it.
// Only the lowest two bits of the cost matter.
static inline unsigned pattern_db_falls(const uint64_t *bits, unsigned cost, Placement next) {
    return ((cost + 1) >> 1 & 1) ^ pattern_db_bit(bits, next);
}

static inline bool search_goes_on(const SearchOptions *search, int lower_bound) {
    return !search->keep_going || search->keep_going(search->context, lower_bound);
}

#endif
