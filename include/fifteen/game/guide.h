// Follows a player through the steps of the hand method, on or off their path.
#ifndef FIFTEEN_GUIDE_H
#define FIFTEEN_GUIDE_H

#include "fifteen/solver/hand.h"

// Start from {0}.
typedef struct {
    bool has_step;
    HandStep step;
    int done;     // moves of the step
    int began_at; // how many moves had been played when the step was chosen
    bool has_previous;
    HandStep previous;
    int previous_began_at;
} Guide;

// Catches up with the board after any change. A step keeps its aim for as long as that makes sense,
// so the guide does not go in circles.
void guide_follow(Guide *guide, const GoalMap *map, const Board *board, int played);
// The moves of the step that are still to make. They last until the guide next changes.
Moves guide_path(const Guide *guide);
// How many moves had been played at the start of this step, or of the one before if this one has
// not been begun.
int guide_last_start(const Guide *guide, int played);

#endif
