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
    const Shapes *shapes;
    Group group;
    Progress *progress; // by shape, from the group's first
    uint8_t *due;       // likewise: 1 + the cost at which it was last offered placements
} Flood;

static uint64_t *offers_for(const Flood *flood, Placement placement, int cost) {
    int shape = (int)(placement >> ORDER_BITS) - flood->group.first;
    flood->due[shape] = (uint8_t)(cost + 1);
    return flood->progress[shape].offered;
}

static void add_order(uint64_t *set, Placement placement) {
    set[placement % ORDERS_MAX / 64] |= UINT64_C(1) << placement % 64;
}

static void offer_to_neighbours(const Flood *flood, Placement shape, const uint64_t *fresh,
                                int cost) {
    uint16_t orders[ORDERS_MAX];
    int count = 0;
    for (int word = 0; word < WORDS_PER_SHAPE; word++)
        for (uint64_t bits = fresh[word]; bits; bits &= bits - 1)
            orders[count++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    for (unsigned edge = 0; edge < EDGES_MAX && count > 0; edge++) {
        Link link = *shapes_link(flood->shapes->links, shape, edge);
        if (link == NO_LINK)
            continue;
        uint64_t *offered = offers_for(flood, link, cost + 1);
        if (link % ORDERS_MAX == SAME_ORDER)
            for (int word = 0; word < WORDS_PER_SHAPE; word++)
                offered[word] |= fresh[word];
        else
            for (int i = 0; i < count; i++)
                add_order(offered, shapes_follow(flood->shapes->shuffles, link, orders[i]));
    }
}

static void settle_shape(const Flood *flood, int shape, int cost, uint64_t *bits) {
    Progress *progress = &flood->progress[shape];
    Placement first = (Placement)(flood->group.first + shape) << ORDER_BITS;
    for (unsigned word = 0; word < WORDS_PER_SHAPE; word++) {
        progress->offered[word] &= ~progress->seen[word];
        progress->seen[word] |= progress->offered[word];
        if (cost & 2)
            bits[first / 64 + word] |= progress->offered[word];
    }
    offer_to_neighbours(flood, first, progress->offered, cost);
}

static Outcome flood_from(const Flood *flood, Placement home, const Search *search,
                          uint64_t *bits) {
    add_order(offers_for(flood, home, 0), home);
    for (int cost = 0, settled = 1; settled > 0; cost++) {
        settled = 0;
        for (int shape = 0; shape < flood->group.count; shape++) {
            if (flood->due[shape] != cost + 1)
                continue;
            if (settled++ % SHAPES_PER_CHECK == 0 && !search_goes_on(search, 0))
                return SOLVE_STOPPED;
            settle_shape(flood, shape, cost, bits);
        }
    }
    return SOLVE_DONE;
}

Outcome pattern_build(uint64_t *bits, const Shapes *shapes, Group group, Placement home,
                      const Search *search) {
    Flood flood = {shapes, group, calloc((size_t)group.count, sizeof(Progress)),
                   calloc((size_t)group.count, 1)};
    Outcome outcome =
        flood.progress && flood.due ? flood_from(&flood, home, search, bits) : SOLVE_NO_MEMORY;
    free(flood.progress);
    free(flood.due);
    return outcome;
}

// The cost modulo 4 is known, and that is enough to walk downhill and count the steps.
int pattern_cost(const uint64_t *bits, const Shapes *shapes, Placement home, Placement placement,
                 int parity) {
    unsigned remainder = 2 * pattern_bit(bits, placement) + (unsigned)parity;
    int cost = 0;
    for (unsigned edge = 0; placement != home; edge = (edge + 1) % EDGES_MAX) {
        Link link = *shapes_link(shapes->links, placement, edge);
        if (link == NO_LINK)
            continue;
        Placement next = shapes_follow(shapes->shuffles, link, placement);
        if (pattern_falls(bits, remainder, next)) {
            placement = next;
            remainder--;
            cost++;
        }
    }
    return cost;
}
