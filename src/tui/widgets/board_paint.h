// Drawing a board: a tray, and tiles in it.
#ifndef FIFTEEN_BOARD_PAINT_H
#define FIFTEEN_BOARD_PAINT_H

#include "board_view.h"
#include "grid.h"

void board_paint(const BoardView *view, const Grid *grid);

#endif
