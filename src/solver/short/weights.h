// What the beam search values in a position. `make tune` finds these numbers.
#ifndef FIFTEEN_WEIGHTS_H
#define FIFTEEN_WEIGHTS_H

#include "fifteen/board/board.h"

// Each weight has a value for boards of up to 30 cells, of up to 81, and of more. The power is in
// sixteenths, and the rest in hundredths. A cost below zero is a bonus. The main cost of a tile is
//
//     distance ^ distance_power * (1 + outer * far)
//
// where `distance` is from its home, and `far` is how far that home is from the blank's, with the
// longer side of the board as 1.
// clang-format off
#define WEIGHT_LIST(X) \
    /* The power is above 1, so that the farthest tiles are fetched first. */ \
    X(distance_power,    37,   38,   39) \
    /* This much of `distance` is a straight line. The rest is Manhattan. */ \
    X(euclidean_share,   37,   59,   83) \
    /* This has the board solved from the outside in. */ \
    X(outer,             66,   40,   86) \
    /* Each tile's Manhattan distance, as it is. */ \
    X(linear,            64,  169,  212) \
    /* Each tile that is not home, times `far`. */ \
    X(astray,           -32,  -38, -358) \
    /* Each tile that is in its own row or column, but is not home. */ \
    X(in_line,          -18, -183,  -69) \
    /* Each edge of the board that a tile lies along, and must leave. */ \
    X(on_edge,           22,  429,  488) \
    /* Each edge that its home lies along, and that it has still to reach. */ \
    X(to_edge,          441,  206,  410) \
    /* Two tiles in their own row or column, the wrong way round. */ \
    X(conflict,        1656, 2106, 3162) \
    /* The same in the row or column of the blank's home, which is finished last. */ \
    X(last_conflict,   2709, 4373, 4140) \
    /* The share of a conflict that a tile has if it is one row or column off its own. */ \
    X(near_conflict,     19,   17,   14) \
    /* Two tiles that touch, for each cell by which they must go past each other. */ \
    X(head_on,          150,  274,  520) \
    /* A bonus for two tiles that touch as they do in the goal. */ \
    X(joined,           103,  152,  118) \
    /* The blank's distance from the next outer tile to be placed. */ \
    X(wander,           177,   46,  264) \
    /* A bonus for each outer tile that is placed. */ \
    X(placed,            99,  139,  151) \
    /* At most this much of the beam may have the blank in any one cell. */ \
    X(blank_share,       17,    6,    7)
// clang-format on

#define WEIGHT_FIELD(name, ...) int name;
typedef struct {
    WEIGHT_LIST(WEIGHT_FIELD)
} Weights;

const Weights *weights_for(Size size);

#endif
