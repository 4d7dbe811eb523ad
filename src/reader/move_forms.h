// The ways in which the numbers among some moves can be meant.
#ifndef FIFTEEN_MOVE_FORMS_H
#define FIFTEEN_MOVE_FORMS_H

#include "mover.h"

// A form that reaches the goal is taken, or else the first that can be played. Those with counts
// are taken only if they reach the goal.
typedef enum {
    FORM_DIRECTIONS,       // "RRD", "3 RRD" or "1. R 2. R 3. D"
    FORM_TILES,            // "7 8", or "7 left 8 left" with the tiles' own directions
    FORM_TILES_AND_BLANK,  // "7 right 8 right", with the blank's directions
    FORM_LENGTH_AND_TILES, // "2 7 8"
    FORM_FIGURES,          // "First: 7 Second: 8"
    FORM_COUNTS_IN_FRONT,  // "2R 1D"
    FORM_COUNTS_BEHIND,    // "right 2 down 1"
    FORMS,
} MoveForm;

// Plays the items in this form. False if they are not in it.
bool form_play(MoveForm form, const Items *items, Mover *mover);

#endif
