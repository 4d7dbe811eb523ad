// Builds a table by breadth-first search from home, with all the orders of a shape as one bit set.
#include "pattern_db.h"

#include <stdlib.h>

enum { SHAPES_PER_CHECK = 512 };

// The placements of one shape.
typedef struct {
    uint64_t seen[WORDS_PER_SHAPE];
    // A move takes a shape to one of the other chessboard colour, so the placements at this cost
    // and the next never share a shape, and one set serves for both.
    uint64_t offered[WORDS_PER_SHAPE];
} Progress;

typedef struct {
    const PlacementIndex *index;
    Group group;
    Progress *progress; // by shape, from the group's first
    uint8_t *due;       // likewise: 1 + the cost at which it was last offered placements
} Builder;

static uint64_t *offers_for(const Builder *builder, Placement placement, int cost) {
    int shape = (int)(placement >> ORDER_BITS) - builder->group.first;
    builder->due[shape] = (uint8_t)(cost + 1);
    return builder->progress[shape].offered;
}

static void add_order(uint64_t *set, Placement placement) {
    set[placement % ORDERS_MAX / 64] |= UINT64_C(1) << placement % 64;
}

static void offer_to_neighbours(const Builder *builder, Placement shape, const uint64_t *fresh,
                                int cost) {
    uint16_t orders[ORDERS_MAX];
    int count = 0;
    for (int word = 0; word < WORDS_PER_SHAPE; word++)
        for (uint64_t bits = fresh[word]; bits; bits &= bits - 1)
            orders[count++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    for (unsigned edge = 0; edge < EDGES_MAX && count > 0; edge++) {
        Link link = *placement_link(builder->index->links, shape, edge);
        if (link == NO_LINK)
            continue;
        uint64_t *offered = offers_for(builder, link, cost + 1);
        if (link % ORDERS_MAX == SAME_ORDER)
            for (int word = 0; word < WORDS_PER_SHAPE; word++)
                offered[word] |= fresh[word];
        else
            for (int i = 0; i < count; i++)
                add_order(offered, placement_follow(builder->index->shuffles, link, orders[i]));
    }
}

static void settle_shape(const Builder *builder, int shape, int cost, uint64_t *bits) {
    Progress *progress = &builder->progress[shape];
    Placement first = (Placement)(builder->group.first + shape) << ORDER_BITS;
    for (unsigned word = 0; word < WORDS_PER_SHAPE; word++) {
        progress->offered[word] &= ~progress->seen[word];
        progress->seen[word] |= progress->offered[word];
        if (cost & 2)
            bits[first / 64 + word] |= progress->offered[word];
    }
    offer_to_neighbours(builder, first, progress->offered, cost);
}

static SolveStatus flood_from(const Builder *builder, Placement home, const SearchOptions *search,
                              uint64_t *bits) {
    add_order(offers_for(builder, home, 0), home);
    for (int cost = 0, settled = 1; settled > 0; cost++) {
        settled = 0;
        for (int shape = 0; shape < builder->group.count; shape++) {
            if (builder->due[shape] != cost + 1)
                continue;
            if (settled++ % SHAPES_PER_CHECK == 0 && !search_goes_on(search, 0))
                return SOLVE_STOPPED;
            settle_shape(builder, shape, cost, bits);
        }
    }
    return SOLVE_DONE;
}

SolveStatus pattern_db_build(uint64_t *bits, const PlacementIndex *index, Group group,
                             Placement home, const SearchOptions *search) {
    Builder builder = {index, group, calloc((size_t)group.count, sizeof(Progress)),
                       calloc((size_t)group.count, 1)};
    SolveStatus status = builder.progress && builder.due ? flood_from(&builder, home, search, bits)
                                                         : SOLVE_NO_MEMORY;
    free(builder.progress);
    free(builder.due);
    return status;
}

// The cost modulo 4 is known, and that is enough to walk downhill and count the steps.
int pattern_db_cost(const uint64_t *bits, const PlacementIndex *index, Placement home,
                    Placement placement, int parity) {
    unsigned remainder = 2 * pattern_db_bit(bits, placement) + (unsigned)parity;
    int cost = 0;
    for (unsigned edge = 0; placement != home; edge = (edge + 1) % EDGES_MAX) {
        Link link = *placement_link(index->links, placement, edge);
        if (link == NO_LINK)
            continue;
        Placement next = placement_follow(index->shuffles, link, placement);
        if (pattern_db_falls(bits, remainder, next)) {
            placement = next;
            remainder--;
            cost++;
        }
    }
    return cost;
}
