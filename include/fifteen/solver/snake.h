// A snake is a few tiles that follow one another, each touching the one before. It moves on by one
// cell for each lap of the blank, which passes through it from head to tail and goes round to the
// front again. Here the snake is 1-2-3. RRR moves it on, and DLLL brings the blank round:
//
//     _ 1 2 3    ->    1 2 3 .
//     . . . .          _ . . .
#ifndef FIFTEEN_SNAKE_H
#define FIFTEEN_SNAKE_H

#include "fifteen/board/stage.h"

enum { SNAKE_MAX = 4 };

typedef struct {
    int tiles[SNAKE_MAX]; // The head is first.
    int length;
} Snake;

bool snake_has(const Snake *snake, int tile);
// How many of its tiles, from the head on, follow one another on this board.
int snake_joined(const Snake *snake, const Board *board);
// "1-2-3".
Message snake_write(const Snake *snake);

// Finds the fewest moves, up to `moves_max`, that take a snake to its targets lap by lap, never
// broken, and leave the locked cells alone. Returns whether there are any, and if so adds them to
// `moves`.
bool snake_drive(const Snake *snake, const TileTarget targets[], const bool locked[CELLS_MAX],
                 const Board *board, int moves_max, Moves *moves);
// Adds the blank's shortest way to a cell, round the snake and the locked cells, and moves the
// board along. False if there is none.
bool snake_walk_round(const Snake *snake, const bool locked[CELLS_MAX], int cell, Board *board,
                      Moves *moves);

#endif
