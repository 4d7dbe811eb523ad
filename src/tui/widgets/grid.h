// Where a board's tiles lie on the screen.
#ifndef FIFTEEN_GRID_H
#define FIFTEEN_GRID_H

#include "tui/term/canvas.h"

#include "fifteen/board/board.h"

typedef struct {
    int rows; // of a tile's face
    int columns;
    int row_pitch;
    int column_pitch;
} Scale;

typedef struct {
    Size size;
    Rect tray;
    int top; // of the first tile
    int left;
    Scale scale;
} Grid;

// Centres the largest grid that fits in `room`. False if none does.
bool grid_fit(Size size, Rect room, Grid *grid);
void grid_move_to_column(Grid *grid, int left);
Rect grid_face(const Grid *grid, int cell);
// The cell at a place on the screen, or within `margin` cells of the tray the nearest one. Else
// NO_CELL.
int grid_cell_at(const Grid *grid, int row, int column, int margin);

#endif
