// Numbers the ways that groups of tiles can lie on a small board, so that a move is two look-ups.
//
// A placement of a group is a shape and an order. The shape is the cells that the group fills,
// with the region of other cells that holds the blank. The order is which tile is which, read row
// by row. A sideways move changes only the shape. A move up or down also takes one tile past a few
// others in the order, and that change is called a shuffle. The shapes of all groups are numbered
// in one sequence.
#ifndef FIFTEEN_PLACEMENT_H
#define FIFTEEN_PLACEMENT_H

#include "fifteen/board/board.h"

enum {
    SMALL_CELLS_MAX = 16,
    EDGES_MAX = 24, // An edge lies between two neighbouring cells.
    GROUP_TILES_MAX = 8,
    ORDER_BITS = 16, // This is enough for GROUP_TILES_MAX factorial.
    ORDER_MASK = (1 << ORDER_BITS) - 1,
    SAME_ORDER = 0, // This shuffle changes nothing.
    WORD_BITS = 64,
};

// shape << ORDER_BITS | order
typedef uint32_t Placement;

// What sliding a tile across one edge does to a shape: next shape << ORDER_BITS | shuffle. The
// shuffle is where its table starts in `shuffles`, divided by WORD_BITS.
typedef uint32_t Link;
#define NO_LINK UINT32_MAX

typedef struct {
    int tiles;
    int orders;      // This is `tiles` factorial.
    uint32_t stride; // A shape takes this many bits: `orders`, rounded up to whole words.
    uint32_t origin; // placement_bit explains this.
    int first;       // The group has `count` shapes, numbered from this one on.
    int count;
} Group;

// Start from {size}.
typedef struct {
    Size size;
    int count;
    uint32_t *keys;     // [shape]: filled cells << 16 | region, by rising `filled` within a group
    Link *links;        // [shape][edge]
    uint16_t *shuffles; // Each of these tables maps an order to the next order.
    size_t shuffle_count;
    size_t bit_count; // There is a bit for each placement of each group, and some padding.
} PlacementIndex;

// False if memory runs out.
bool placement_add_group(PlacementIndex *index, int tiles, Group *group);
void placement_free(PlacementIndex *index);

// There must be a neighbour in that direction.
int placement_edge(Size size, int cell, Direction direction);
// `cells` has the cell of each tile of the group.
Placement placement_locate(const PlacementIndex *index, const Group *group, const int cells[],
                           int blank);

static inline const Link *placement_link(const Link *links, Placement placement, unsigned edge) {
    return &links[(placement >> ORDER_BITS) * EDGES_MAX + edge];
}

static inline const uint16_t *placement_shuffle(const uint16_t *shuffles, Link link) {
    return &shuffles[(link & ORDER_MASK) * WORD_BITS];
}

static inline Placement placement_follow(const uint16_t *shuffles, Link link, Placement placement) {
    return (link & ~(Link)ORDER_MASK) | placement_shuffle(shuffles, link)[placement & ORDER_MASK];
}

// A placement's index among the bits of all groups. The origin is where shape 0 would be at this
// group's stride. That may be below zero, which unsigned arithmetic wraps and unwraps exactly.
static inline uint32_t placement_bit(const Group *group, Placement placement) {
    return group->origin + (placement >> ORDER_BITS) * group->stride + (placement & ORDER_MASK);
}

#endif
