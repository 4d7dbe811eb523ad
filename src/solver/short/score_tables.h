// The terms of the beam's score for one goal, worked out in advance from the weights.
#ifndef FIFTEEN_SCORE_TABLES_H
#define FIFTEEN_SCORE_TABLES_H

#include "weights.h"

typedef enum { ROWS, COLUMNS, AXES } Axis;

enum {
    // This is CELLS_MAX rounded up to a power of two, which is quicker to index by.
    SLOTS = 128,
    WHOLE_SHARE = 128,
};

// What the conflicts of the tile that slides depend on, in one row.
typedef struct {
    int16_t cost;  // A whole conflict costs this, which is 0 if the tile's row is over one away.
    int16_t place; // The tile belongs this far along its own row.
} Mover;

// What pairs of tiles in a row cost. Columns have the same.
typedef struct {
    uint8_t line[CELLS_MAX];       // This has the row of each cell.
    Mover movers[SIDE_MAX][SLOTS]; // [row][tile]
    // By row, a mover's place, and another tile: the share of a conflict that they make, if the
    // other tile lies before the mover, or after it.
    uint8_t if_before[SIDE_MAX][SIDE_MAX][SLOTS];
    uint8_t if_after[SIDE_MAX][SIDE_MAX][SLOTS];
    int16_t adjacent[CELLS_MAX][SLOTS]; // [tile][the tile just after it]
} Lines;

typedef struct {
    Size size;
    int cells;
    // This has the neighbours of each cell, with `cells` for one beyond a wall.
    uint8_t beside[CELLS_MAX][DIRECTIONS];
    // This has each tile's cell in the goal.
    uint8_t home[CELLS_MAX];
    // The tiles in the order in which they are best placed, from the outside in, and then BLANK.
    uint8_t order[CELLS_MAX];
    uint8_t rank[CELLS_MAX];          // This has each tile's place in that order.
    int16_t away[CELLS_MAX][SLOTS];   // [cell][tile]
    int16_t wander[CELLS_MAX][SLOTS]; // [blank's cell][cell of the next tile in order]
    int placed_bonus;
    Lines lines[AXES];
} ScoreTables;

// The tables start as zeros, which is what the blank costs in every term.
void score_tables_fill(ScoreTables *tables, const Board *goal, const Weights *weights);

#endif
