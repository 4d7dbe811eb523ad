// The terms of the beam's score for one goal, worked out in advance from the weights.
#ifndef FIFTEEN_SCORE_TABLES_H
#define FIFTEEN_SCORE_TABLES_H

#include "weights.h"

typedef enum { ROWS, COLUMNS, AXES } Axis;

enum {
    SLOTS = 128, // at least CELLS_MAX, and a power of two, which is quicker to index by
    WHOLE_SHARE = 128,
};

// What the conflicts of the tile that slides depend on, in one row.
typedef struct {
    int16_t cost;  // of a whole conflict; 0 if its own row is more than one away
    int16_t place; // how far along its own row it belongs
} Mover;

// What pairs of tiles in a row cost. Columns have the same.
typedef struct {
    uint8_t line[CELLS_MAX];       // by cell: its row
    Mover movers[SIDE_MAX][SLOTS]; // by row and tile
    // By row, a mover's place, and another tile: the share of a conflict that they make, if the
    // other tile lies before the mover, or after it.
    uint8_t if_before[SIDE_MAX][SIDE_MAX][SLOTS];
    uint8_t if_after[SIDE_MAX][SIDE_MAX][SLOTS];
    int16_t adjacent[CELLS_MAX][SLOTS]; // by a tile and the one just after it
} Lines;

typedef struct {
    Size size;
    int cells;
    uint8_t beside[CELLS_MAX][DIRECTIONS]; // by cell: its neighbour, or `cells` beyond a wall
    uint8_t home[CELLS_MAX];               // by tile
    // The tiles in the order in which they are best placed, from the outside in, and then BLANK.
    uint8_t order[CELLS_MAX];
    uint8_t rank[CELLS_MAX];          // by tile: its place in that order
    int16_t away[CELLS_MAX][SLOTS];   // by cell and tile
    int16_t wander[CELLS_MAX][SLOTS]; // by the cells of the blank and of the next tile in order
    int placed_bonus;
    Lines lines[AXES];
} ScoreTables;

// The tables start as zeros, which is what the blank costs in every term.
void score_tables_fill(ScoreTables *tables, const Board *goal, const Weights *weights);

#endif
