// Where a board and its words go in a window. They are one group, in the middle. It depends only on
// the room and the board's size, so no words ever move the board.
#ifndef FIFTEEN_ARRANGEMENT_H
#define FIFTEEN_ARRANGEMENT_H

#include "grid.h"

typedef struct {
    Grid grid; // This has no size if the board does not fit.
    Rect pane; // The words go here: beside the board, or under it in a narrow window.
} Arrangement;

Arrangement arrangement_for(Size size, Rect room);

#endif
