// Plans a row, or a column of the last two rows, by joining tiles to a snake and driving it.
#ifndef FIFTEEN_LINE_PLAN_H
#define FIFTEEN_LINE_PLAN_H

#include "fifteen/solver/hand_step.h"

// The last two tiles of a line can only go in together. The leader waits in the follower's home,
// and the follower joins it from behind:
//
//     1 2 . 3        13  9  .  .
//     . . . 4         .  .  .  .
typedef struct {
    int leader;
    int follower;
    int mouth; // This cell is the only other way into the leader's home.
    int away;  // This cell is two out from the leader's home.
} Pair;

// All of these take a step on the mapped board, with its stage and its start filled in.

Pair line_pair(const HandStep *step);
// Whether the leader is waiting, and the follower cannot join it.
bool line_is_stuck(const HandStep *step);
// Locks the tiles of the line that are finished, and returns how many more there are.
int line_lock_finished(HandStep *step);
// Makes it the first step of the best plan for the rest of the line. If `begun` has any tiles, the
// plan goes on with that snake. False if every plan runs into a stuck case.
bool line_plan(HandStep *step, const Snake *begun);

#endif
