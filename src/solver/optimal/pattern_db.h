// Additive pattern databases, after Korf and Felner. The cost of a group's placement is the fewest
// moves of those tiles that bring them home. Groups share no tile, so their costs add up to a lower
// bound for the board.
//
// A move changes a cost by exactly 1, so one bit a placement is enough: bit 1 of the cost. Say that
// the cost is 5. A neighbour costs 4 (binary 100) or 6 (binary 110), and that bit tells which.
#ifndef FIFTEEN_PATTERN_DB_H
#define FIFTEEN_PATTERN_DB_H

#include "placement.h"

// A table part of the way through being built. Start from {0}.
typedef struct {
    uint64_t *settled; // This has a bit for each of the group's placements.
    uint8_t *due;      // Each shape has 1 + the cost at which it was last offered placements.
    int cost;          // The placements of this cost are being settled.
    int shape;         // This shape is the next to look at.
    bool has_grown;    // Some shape has been due at this cost.
} PatternBuild;

// False if memory runs out.
bool pattern_db_begin(PatternBuild *build, const Group *group, Placement home, uint64_t *bits);
// Fills in a few milliseconds' worth of the group's part of `bits`. Returns whether there is more
// to do.
bool pattern_db_advance(PatternBuild *build, const PlacementIndex *index, const Group *group,
                        uint64_t *bits, int threads);
void pattern_db_end(PatternBuild *build);

// Slow: for the start of a search. `parity` is that of the group's Manhattan distance.
int pattern_db_cost(const uint64_t *bits, const PlacementIndex *index, const Group *group,
                    Placement home, Placement placement, int parity);

static inline unsigned pattern_db_bit(const uint64_t *bits, uint32_t bit) {
    return bits[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

// 1 if a move from a placement of this cost, to the placement with this bit, lowers the cost, and 0
// if it raises it. Were it to rise, the stored bit would be bit 1 of cost + 1. The bit for cost - 1
// is always the other one, since the two numbers differ by 2. So only cost % 4 matters.
static inline unsigned pattern_db_falls(const uint64_t *bits, unsigned cost, uint32_t bit) {
    return ((cost + 1) >> 1 & 1) ^ pattern_db_bit(bits, bit);
}

#endif
