// What the beam search values in a position. `make tune` finds these numbers.
#ifndef FIFTEEN_WEIGHTS_H
#define FIFTEEN_WEIGHTS_H

#include "fifteen/board/board.h"

// Powers are in sixteenths, and the rest in hundredths. A cost below zero is a bonus.
// clang-format off
#define WEIGHT_LIST(X) \
    X(distance_power)  /* of each tile's distance from home, so that the farthest are fetched first */ \
    X(euclidean_share) /* of that distance; the rest is Manhattan */ \
    X(outer)           /* more for a tile whose home is far from the blank's */ \
    X(linear)          /* each tile's Manhattan distance, as it is */ \
    X(astray)          /* each tile that is not home, by how far its home is from the blank's */ \
    X(in_line)         /* each tile that is in its own row or column, but is not home */ \
    X(on_edge)         /* each edge of the board that a tile lies along, and must leave */ \
    X(to_edge)         /* each edge that its home lies along, and that it has still to reach */ \
    X(conflict)        /* two tiles in their own row or column, the wrong way round */ \
    X(apart)           /* two neighbours in the goal, by how far they are from being so */ \
    X(apart_power) \
    X(wander)          /* the blank's distance from the next outer tile to be placed */ \
    X(wander_radius)   /* within which that is free */ \
    X(placed)          /* a bonus for each outer tile that is placed */ \
    X(blank_share)     /* of the beam, that may have the blank in any one cell */
// clang-format on

#define WEIGHT_FIELD(name) int name;
typedef struct {
    WEIGHT_LIST(WEIGHT_FIELD)
} Weights;

const Weights *weights_for(Size size);

#endif
