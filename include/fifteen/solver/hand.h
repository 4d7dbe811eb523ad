// The hand method, in steps that a person can follow. docs/learning.md teaches it.
#ifndef FIFTEEN_HAND_H
#define FIFTEEN_HAND_H

#include "fifteen/solver/hand_step.h"

// The step to take on this board. `previous` is the step that led here, or NULL.
HandStep hand_next_step(const GoalMap *map, const Board *board, const HandStep *previous);
// The step that follows once all the moves of this one are made.
HandStep hand_step_after(const GoalMap *map, const HandStep *step);
// Adds the moves of every step, and moves the board along.
void hand_solve(const GoalMap *map, Board *board, Moves *moves);

#endif
