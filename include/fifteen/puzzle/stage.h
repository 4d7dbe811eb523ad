// The stages of solving by hand: rows from the top until two are left, then those two a column
// at a time, then the last three tiles.
#ifndef FIFTEEN_STAGE_H
#define FIFTEEN_STAGE_H

#include "fifteen/base/text.h"
#include "fifteen/puzzle/solvability.h"

enum { STAGES_MAX = 2 * SIDE_MAX - 3 };

typedef enum { STAGE_ROW, STAGE_COLUMN, STAGE_LAST } StageKind;

typedef struct {
    StageKind kind;
    int tiles[SIDE_MAX];
    int count;
} Stage;

int stage_count(Size size);
Stage stage_get(Size size, int index);
int stage_of_tile(Size size, int tile);
// The first stage that is not finished, or the last.
int stage_current(const Board *board);
// The two tiles that the last stage leaves swapped on an unsolvable board.
Swap stage_dead_end(Size size);

// "top row", "9 and 13", "last three". The board may stand for one with other numbers, or upside
// down: `labels` gives the number to say for each tile, or is NULL.
Message stage_name(Size size, int index, const uint8_t *labels, bool upside_down);
// How to do it, in a sentence.
Message stage_advice(Size size, int index);

#endif
