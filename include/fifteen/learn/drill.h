// Endless positions for practising one stage of the hand method.
#ifndef FIFTEEN_DRILL_H
#define FIFTEEN_DRILL_H

#include "fifteen/base/random.h"
#include "fifteen/board/board.h"

typedef struct {
    Size size;
    int stage;
    bool is_stuck; // the stage's last two tiles start the wrong way round
} Drill;

// A random solvable board on which the earlier stages are finished, and this one is not.
Board drill_position(Drill drill, Random *random);
bool drill_is_done(Drill drill, const Board *board);
// The moves that the solver needs for it.
int drill_fewest_moves(Drill drill, const Board *board);

#endif
