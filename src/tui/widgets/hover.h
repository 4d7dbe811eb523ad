// Playing with no clicks: the blank follows the pointer. It must be picked up first, by pointing at
// it, so a pointer that enters the window, or rests on a new scramble, moves nothing.
#ifndef FIFTEEN_HOVER_H
#define FIFTEEN_HOVER_H

#include "grid.h"

// Start from {0}, and go back to that when the board is replaced.
typedef struct {
    bool has_blank;
    int cell; // where the pointer last was
    int row;
    int column;
} Hover;

// The pointer has moved to this place. Lists the cells that the blank is to pass through, each next
// to the one before, and returns how many.
int hover_follow(Hover *hover, const Grid *grid, int blank, int row, int column,
                 int cells[2 * SIDE_MAX]);

#endif
