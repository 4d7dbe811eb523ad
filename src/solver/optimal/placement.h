// Numbers the ways that groups of tiles can lie on a small board, so that a move is two look-ups.
//
// A placement of a group is a shape and an order. The shape is the cells that the group fills,
// with the region of other cells that holds the blank. The order is which tile is which, read row
// by row. The shapes of all groups are numbered in one sequence.
#ifndef FIFTEEN_PLACEMENT_H
#define FIFTEEN_PLACEMENT_H

#include "fifteen/puzzle/board.h"

enum {
    SMALL_CELLS_MAX = 16,
    EDGES_MAX = 24, // between neighbouring cells
    GROUP_TILES_MAX = 6,
    ORDER_BITS = 10, // enough for GROUP_TILES_MAX factorial
    ORDERS_MAX = 1 << ORDER_BITS,
    SAME_ORDER = 0,
};

// shape << ORDER_BITS | order
typedef uint32_t Placement;
// What sliding a tile across one edge does to a shape: next shape << ORDER_BITS | shuffle.
typedef uint32_t Link;

#define NO_LINK UINT32_MAX

typedef struct {
    int tiles;
    int orders;
    int first; // of its shapes
    int count;
} Group;

// Start from {size}.
typedef struct {
    Size size;
    int count;
    uint32_t *keys;     // [shape]: filled cells << 16 | region, rising within a group
    Link *links;        // [shape][edge]
    uint16_t *shuffles; // [shuffle][order]: the order after one tile has passed some others
} PlacementIndex;

// False if memory runs out.
bool placement_add_group(PlacementIndex *index, int tiles, Group *group);
void placement_free(PlacementIndex *index);
// There must be a neighbour in that direction.
int placement_edge(Size size, int cell, Direction direction);
// `cells` has the cell of each tile of the group.
Placement placement_locate(const PlacementIndex *index, Group group, const int cells[], int blank);

static inline const Link *placement_link(const Link *links, Placement placement, unsigned edge) {
    return &links[(placement >> ORDER_BITS) * EDGES_MAX + edge];
}

static inline Placement placement_follow(const uint16_t *shuffles, Link link, Placement placement) {
    uint32_t shuffle = link % ORDERS_MAX;
    return link - shuffle + shuffles[shuffle * ORDERS_MAX + placement % ORDERS_MAX];
}

#endif
