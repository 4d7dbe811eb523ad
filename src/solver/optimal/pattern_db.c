// Builds a table by breadth-first search from home, with all the orders of a shape as one bit set.
//
// Until a placement is settled, its bit in the table says whether a move has reached it. So the
// search needs only one more bit for each. A move takes a shape to one of the other chessboard
// colour, so the shapes being settled at one cost are never those being offered the next.
#include "pattern_db.h"

#include "fifteen/base/machine.h"
#include "fifteen/base/parallel.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    ORDERS_MAX = 40320, // This is GROUP_TILES_MAX factorial.
    WORDS_MAX = ORDERS_MAX / WORD_BITS,
    // These three limit the work of one call of pattern_db_advance.
    TASKS_PER_THREAD = 16,
    WORDS_PER_TASK = 2048,
    SHAPES_MAX = 4096,
    LOCKS = 64,
};

// The shapes of one advance.
typedef struct {
    PatternBuild *build;
    const PlacementIndex *index;
    const Group *group;
    uint64_t *bits; // This is the group's own part of the table.
    size_t words;   // Each shape takes this many words.
    int shapes[SHAPES_MAX];
    int count;
    int shapes_per_task;
    pthread_mutex_t locks[LOCKS]; // A shape is guarded by locks[shape % LOCKS].
    // For each value of a byte, these list the bits that are set, and say how many there are.
    uint16_t members[256][8];
    uint8_t sizes[256];
} Advance;

static uint64_t *own_bits(const Group *group, uint64_t *bits) {
    return bits + placement_bit(group, (Placement)group->first << ORDER_BITS) / WORD_BITS;
}

bool pattern_db_begin(PatternBuild *build, const Group *group, Placement home, uint64_t *bits) {
    size_t bytes = (size_t)group->count * group->stride / 8;
    *build = (PatternBuild){.settled = machine_allocate_huge(bytes),
                            .due = calloc((size_t)group->count, 1)};
    if (!build->settled || !build->due) {
        pattern_db_end(build);
        return false;
    }
    memset(build->settled, 0, bytes);
    memset(own_bits(group, bits), 0, bytes);
    uint32_t bit = placement_bit(group, home);
    bits[bit / WORD_BITS] = UINT64_C(1) << bit % WORD_BITS;
    build->due[(home >> ORDER_BITS) - (uint32_t)group->first] = 1;
    return true;
}

void pattern_db_end(PatternBuild *build) {
    free(build->settled);
    free(build->due);
    *build = (PatternBuild){0};
}

// A byte at a time, with no branch on a bit. It writes up to 8 places past the end of the list.
static size_t list_orders(const Advance *advance, const uint64_t *set, uint16_t *restrict orders) {
    size_t count = 0;
    for (size_t word = 0; word < advance->words; word++)
        for (size_t shift = 0; shift < WORD_BITS && set[word]; shift += 8) {
            uint8_t byte = (uint8_t)(set[word] >> shift);
            for (size_t i = 0; i < 8; i++)
                orders[count + i] =
                    (uint16_t)(advance->members[byte][i] + word * WORD_BITS + shift);
            count += advance->sizes[byte];
        }
    return count;
}

// Neighbours in the list often land in one word, and would have to wait for each other. So four
// parts of the list take turns.
static void shuffle_orders(const uint16_t *orders, size_t count, const uint16_t *shuffle,
                           uint64_t *restrict set) {
    size_t part = count / 4;
    for (size_t i = 0; i < part; i++)
#pragma GCC unroll 4
        for (size_t turn = 0; turn < 4; turn++) {
            unsigned order = shuffle[orders[i + turn * part]];
            set[order / WORD_BITS] |= UINT64_C(1) << order % WORD_BITS;
        }
}

static void offer(Advance *advance, size_t shape, const uint64_t *restrict set, size_t words) {
    const uint64_t *restrict settled = advance->build->settled + shape * advance->words;
    uint64_t *restrict reached = advance->bits + shape * advance->words;
    uint64_t any = 0;
    pthread_mutex_lock(&advance->locks[shape % LOCKS]);
#pragma GCC unroll 4
    for (size_t word = 0; word < words; word++) {
        uint64_t news = set[word] & ~settled[word];
        reached[word] |= news;
        any |= news;
    }
    if (any)
        advance->build->due[shape] = (uint8_t)(advance->build->cost + 2);
    pthread_mutex_unlock(&advance->locks[shape % LOCKS]);
}

// The processor fetches ahead by itself once a long run has begun.
static void prefetch_neighbours(const Advance *advance, Placement from) {
    enum { LINE_WORDS = 8, START_WORDS = 80 };
    for (unsigned edge = 0; edge < EDGES_MAX; edge++) {
        Link link = *placement_link(advance->index->links, from, edge);
        size_t first = ((link >> ORDER_BITS) - (size_t)advance->group->first) * advance->words;
        for (size_t word = 0; link != NO_LINK && word < advance->words && word < START_WORDS;
             word += LINE_WORDS) {
            __builtin_prefetch(advance->bits + first + word);
            __builtin_prefetch(advance->build->settled + first + word);
        }
    }
}

static void settle_shape(Advance *advance, size_t shape) {
    uint64_t fresh[WORDS_MAX];
    uint64_t shuffled[WORDS_MAX];
    uint16_t orders[ORDERS_MAX + 8];
    uint64_t *restrict settled = advance->build->settled + shape * advance->words;
    uint64_t *restrict stored = advance->bits + shape * advance->words;
    uint64_t to_clear = advance->build->cost & 2 ? 0 : UINT64_MAX;
    size_t words = advance->words;
    for (size_t word = 0; word < words; word++) {
        fresh[word] = stored[word] & ~settled[word];
        settled[word] |= fresh[word];
        stored[word] ^= fresh[word] & to_clear;
    }
    Placement from = (Placement)((size_t)advance->group->first + shape) << ORDER_BITS;
    prefetch_neighbours(advance, from);
    size_t count = list_orders(advance, fresh, orders);
    // shuffle_orders needs a multiple of 4, and a repeated order does no harm.
    for (; count % 4 != 0; count++)
        orders[count] = orders[0];
    for (unsigned edge = 0; edge < EDGES_MAX; edge++) {
        Link link = *placement_link(advance->index->links, from, edge);
        bool keeps_order = (link & ORDER_MASK) == SAME_ORDER;
        if (link == NO_LINK)
            continue;
        size_t to = (link >> ORDER_BITS) - (size_t)advance->group->first;
        if (!keeps_order) {
            memset(shuffled, 0, words * sizeof *shuffled);
            shuffle_orders(orders, count, placement_shuffle(advance->index->shuffles, link),
                           shuffled);
        }
        offer(advance, to, keeps_order ? fresh : shuffled, words);
    }
}

static void settle_shapes(void *context, int task) {
    Advance *advance = context;
    int end = min_int((task + 1) * advance->shapes_per_task, advance->count);
    for (int i = task * advance->shapes_per_task; i < end; i++)
        settle_shape(advance, (size_t)advance->shapes[i]);
}

bool pattern_db_advance(PatternBuild *build, const PlacementIndex *index, const Group *group,
                        uint64_t *bits, int threads) {
    Advance advance = {build, index, group, own_bits(group, bits),
                       .words = group->stride / WORD_BITS};
    advance.shapes_per_task = WORDS_PER_TASK / (int)advance.words;
    int most = min_int(threads * TASKS_PER_THREAD * advance.shapes_per_task, SHAPES_MAX);
    for (; build->shape < group->count && advance.count < most; build->shape++)
        if (build->due[build->shape] == build->cost + 1)
            advance.shapes[advance.count++] = build->shape;
    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned left = byte; left; left &= left - 1)
            advance.members[byte][advance.sizes[byte]++] = (uint16_t)__builtin_ctz(left);
    for (int i = 0; i < LOCKS; i++)
        pthread_mutex_init(&advance.locks[i], NULL);
    parallel_for((advance.count + advance.shapes_per_task - 1) / advance.shapes_per_task, threads,
                 settle_shapes, &advance);
    for (int i = 0; i < LOCKS; i++)
        pthread_mutex_destroy(&advance.locks[i]);
    if (advance.count > 0)
        build->has_grown = true;
    bool has_more = build->has_grown;
    if (build->shape < group->count)
        return true;
    *build = (PatternBuild){build->settled, build->due, .cost = build->cost + 1};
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
