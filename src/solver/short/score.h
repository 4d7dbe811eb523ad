// How far from its goal a position looks to the beam search. The score is no lower bound, but a
// weighted sum that was found to lead to short solutions. It is all in integers, so that every
// machine ranks positions alike.
#ifndef FIFTEEN_SCORE_H
#define FIFTEEN_SCORE_H

#include "weights.h"

// A tile's neighbour in the goal.
typedef struct {
    uint8_t tile;
    uint8_t is_real; // 0 beyond a wall, and for the blank
    int16_t offset;  // to add to the difference of their offsets, to look them up in `apart`
} Companion;

typedef struct {
    Size size;
    int cells;
    uint8_t home[CELLS_MAX]; // by tile
    uint8_t row[CELLS_MAX];  // by cell
    uint8_t column[CELLS_MAX];
    uint8_t home_row[CELLS_MAX]; // by tile; the blank's is no row
    uint8_t home_column[CELLS_MAX];
    int16_t offset[CELLS_MAX]; // by cell: coordinates that can be subtracted at once
    Companion companions[CELLS_MAX][DIRECTIONS]; // by tile
    // The tiles in the order in which they are best placed, from the outside in, and then BLANK.
    uint8_t order[CELLS_MAX];
    uint8_t rank[CELLS_MAX];                 // by tile: its place in that order
    int16_t away[CELLS_MAX][CELLS_MAX];      // by tile and cell
    int16_t apart[16 * SIDE_MAX * SIDE_MAX]; // by the offset of a companion from where it belongs
    int16_t wander[CELLS_MAX][CELLS_MAX]; // by the cells of the blank and of the next tile in order
    int conflict;
    int placed_bonus;
} Scorer;

// A position, as two arrays that are each other's inverse.
typedef struct {
    const uint8_t *tiles; // by cell
    const uint8_t *cells; // by tile
} PositionView;

// The parts of a score that are carried from a position to the next.
typedef struct {
    int32_t sum;    // of the terms for the tiles, counted from 0 at the start
    uint8_t placed; // how many tiles of the order are home, up to the first that is not
} Score;

void score_prepare(Scorer *scorer, const Board *goal, const Weights *weights);
Score score_start(const Scorer *scorer, PositionView position);
// Updates the score for the tile in `cell` sliding into the blank. Returns the total: lower is
// better.
int score_slide(const Scorer *scorer, PositionView position, int cell, Score *score);

#endif
