// What the parts of the hand method share about a step, beyond hand.h.
#ifndef FIFTEEN_HAND_STEP_H
#define FIFTEEN_HAND_STEP_H

#include "fifteen/solver/hand.h"

// Finds the fewest moves from a step's start to its targets. False, with the step unchanged, if
// that takes none or more than `moves_max`.
bool hand_step_route(HandStep *step, int moves_max);
void hand_step_set_moves(HandStep *step, const Moves *moves);
// The snake that a step is building, with the tile that is to join it. It has no tiles if the step
// ends with the snake at home.
Snake hand_step_begun(const HandStep *step);

#endif
