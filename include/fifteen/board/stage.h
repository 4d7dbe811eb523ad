// The stages of solving by hand: rows from the top until two are left, then those two a column
// at a time, then the last three tiles. Speed-solvers go by fringe instead: a row, a column, a row,
// a column, or the same with the column first. For other goals they are the stages of the mapped
// board.
#ifndef FIFTEEN_STAGE_H
#define FIFTEEN_STAGE_H

#include "fifteen/board/goal_map.h"
#include "fifteen/board/solvability.h"

enum { STAGES_MAX = 2 * SIDE_MAX - 3 };

typedef enum { STAGE_ROW, STAGE_COLUMN, STAGE_LAST } StageKind;

typedef struct {
    StageKind kind;
    int tiles[SIDE_MAX]; // These are tiles of the mapped board, in rising order.
    int count;
} Stage;

// Where a tile, or the BLANK, is to go.
typedef struct {
    int tile;
    int cell;
} TileTarget;

bool targets_are_met(const TileTarget targets[], int count, const Board *board);

extern const char *const STAGE_ORDER_NAMES[STAGE_ORDERS];

// Every order has the same number of stages.
int stage_count(Size size);
Stage stage_get(StageOrder order, Size size, int index);
// The index of the stage that places this tile of the mapped board.
int stage_of_tile(StageOrder order, Size size, int tile);

// The first stage that is not finished on a real board, or else the last.
int stage_current(const GoalMap *map, const Board *board);
// The two real tiles that the last stage leaves swapped on an unsolvable board.
Swap stage_dead_end(const GoalMap *map);
// "top row", "left column", "9 and 13", "last three".
Message stage_name(const GoalMap *map, int index);

#endif
