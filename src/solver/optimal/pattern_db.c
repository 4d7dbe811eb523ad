// Builds a table by breadth-first search from home, with all the orders of a shape as one bit set.
//
// A move takes a shape to one of the other chessboard colour. So the placements at one cost and at
// the next never share a shape, and one `offered` set serves for both.
#include "pattern_db.h"

#include "fifteen/base/machine.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_PER_ADVANCE = 16384 };

static size_t words_per_shape(const Group *group) {
    return group->stride / WORD_BITS;
}

static uint64_t *offers_for(const PatternBuild *build, const Group *group, Placement placement,
                            int cost) {
    size_t shape = (placement >> ORDER_BITS) - (size_t)group->first;
    build->due[shape] = (uint8_t)(cost + 1);
    return build->offered + shape * words_per_shape(group);
}

static void add_order(uint64_t *set, unsigned order) {
    set[order / WORD_BITS] |= UINT64_C(1) << order % WORD_BITS;
}

static uint64_t *empty_set(size_t words) {
    uint64_t *set = machine_allocate_huge(words * sizeof *set);
    return set ? memset(set, 0, words * sizeof *set) : NULL;
}

bool pattern_db_begin(PatternBuild *build, const Group *group, Placement home) {
    size_t words = (size_t)group->count * words_per_shape(group);
    *build = (PatternBuild){.seen = empty_set(words),
                            .offered = empty_set(words),
                            .due = calloc((size_t)group->count, 1),
                            .orders = malloc(group->stride * sizeof *build->orders)};
    if (!build->seen || !build->offered || !build->due || !build->orders) {
        pattern_db_end(build);
        return false;
    }
    add_order(offers_for(build, group, home, 0), home & ORDER_MASK);
    return true;
}

void pattern_db_end(PatternBuild *build) {
    free(build->seen);
    free(build->offered);
    free(build->due);
    free(build->orders);
    *build = (PatternBuild){0};
}

// Lists the members of a set. `bits & (bits - 1)` drops the lowest one.
static size_t list_orders(const uint64_t *set, size_t words, uint16_t *orders) {
    size_t count = 0;
    for (size_t word = 0; word < words; word++)
        for (uint64_t bits = set[word]; bits; bits &= bits - 1)
            orders[count++] = (uint16_t)(word * WORD_BITS + (size_t)__builtin_ctzll(bits));
    return count;
}

static void offer_to_neighbours(PatternBuild *build, const PlacementIndex *index,
                                const Group *group, Placement shape,
                                const uint64_t *restrict fresh) {
    size_t words = words_per_shape(group);
    const uint16_t *orders = build->orders;
    size_t count = list_orders(fresh, words, build->orders);
    build->settled += count;
    for (unsigned edge = 0; edge < EDGES_MAX && count > 0; edge++) {
        Link link = *placement_link(index->links, shape, edge);
        if (link == NO_LINK)
            continue;
        uint64_t *restrict offered = offers_for(build, group, link, build->cost + 1);
        const uint16_t *shuffle = placement_shuffle(index->shuffles, link);
        if ((link & ORDER_MASK) == SAME_ORDER && count > words / 4)
            for (size_t word = 0; word < words; word++)
                offered[word] |= fresh[word];
        else
            for (size_t i = 0; i < count; i++)
                add_order(offered, shuffle[orders[i]]);
    }
}

static void settle_shape(PatternBuild *build, const PlacementIndex *index, const Group *group,
                         uint64_t *bits) {
    size_t words = words_per_shape(group);
    Placement shape = (Placement)(group->first + build->shape) << ORDER_BITS;
    uint64_t *restrict seen = build->seen + (size_t)build->shape * words;
    uint64_t *restrict fresh = build->offered + (size_t)build->shape * words;
    uint64_t *restrict stored = bits + placement_bit(group, shape) / WORD_BITS;
    for (size_t word = 0; word < words; word++) {
        fresh[word] &= ~seen[word];
        seen[word] |= fresh[word];
        if (build->cost & 2)
            stored[word] |= fresh[word];
    }
    offer_to_neighbours(build, index, group, shape, fresh);
}

bool pattern_db_advance(PatternBuild *build, const PlacementIndex *index, const Group *group,
                        uint64_t *bits) {
    for (size_t words = 0; build->shape < group->count; build->shape++) {
        if (build->due[build->shape] != build->cost + 1)
            continue;
        if ((words += words_per_shape(group)) > WORDS_PER_ADVANCE)
            return true;
        settle_shape(build, index, group, bits);
        build->has_grown = true;
    }
    bool has_more = build->has_grown;
    build->cost++;
    build->shape = 0;
    build->has_grown = false;
    return has_more;
}

// The cost modulo 4 is known, and that is enough to walk downhill and count the steps.
int pattern_db_cost(const uint64_t *bits, const PlacementIndex *index, const Group *group,
                    Placement home, Placement placement, int parity) {
    unsigned remainder =
        2 * pattern_db_bit(bits, placement_bit(group, placement)) + (unsigned)parity;
    int cost = 0;
    for (unsigned edge = 0; placement != home; edge = (edge + 1) % EDGES_MAX) {
        Link link = *placement_link(index->links, placement, edge);
        if (link == NO_LINK)
            continue;
        Placement next = placement_follow(index->shuffles, link, placement);
        if (pattern_db_falls(bits, remainder, placement_bit(group, next))) {
            placement = next;
            remainder--;
            cost++;
        }
    }
    return cost;
}
