// Endless positions for practising one part of the hand method.
#ifndef FIFTEEN_DRILL_H
#define FIFTEEN_DRILL_H

#include "fifteen/base/random.h"
#include "fifteen/board/goal_map.h"
#include "fifteen/learn/exercise.h"

typedef enum {
    DRILL_STAGE,
    DRILL_STUCK, // The stage's last two tiles start the wrong way round.
    DRILL_JOIN,  // One tile is to join a snake.
    DRILL_DRIVE, // A snake of three or more is to go home.
} DrillKind;

typedef struct {
    Size size;
    int stage;
    DrillKind kind;
    StageOrder order;
} Drill;

// A random solvable board on which the earlier stages are finished. The moves of its demo are those
// to beat, and the caller frees them.
Exercise drill_exercise(Drill drill, Random *random);
// Replaces `way` with the solver's moves for a drill's stage, from any board.
void drill_find_way(Drill drill, const Board *board, Moves *way);
// Whether no way to do the drill's exercises is shorter than their demos.
bool drill_is_shortest(Drill drill);

#endif
