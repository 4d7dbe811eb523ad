// Where a board's tiles lie on the screen.
#ifndef FIFTEEN_GRID_H
#define FIFTEEN_GRID_H

#include "tui/term/canvas.h"

#include "fifteen/board/board.h"

// The size of a tile's face, and how far it is from one tile to the next.
typedef struct {
    int rows;
    int columns;
    int row_pitch;
    int column_pitch;
} Scale;

typedef struct {
    Size size;
    Rect tray;
    int top; // The first tile starts here.
    int left;
    Scale scale;
} Grid;

// Centres the largest grid that fits in `room`. False if none does.
bool grid_fit(Size size, Rect room, Grid *grid);
void grid_move_to_column(Grid *grid, int left);
void grid_move_to_row(Grid *grid, int top);
Rect grid_face(const Grid *grid, int cell);
// The cell at a place on the screen. Up to `margin` cells outside the tray gives the nearest one,
// and farther out gives NO_CELL.
int grid_cell_at(const Grid *grid, int row, int column, int margin);

// Playing with no clicks: the blank follows the pointer. It must be picked up first, by pointing at
// it, so a pointer that enters the window, or rests on a new scramble, moves nothing.

// Start from {0}, and go back to that when the board is replaced.
typedef struct {
    bool has_blank;
    int cell; // The pointer was last here.
    int row;
    int column;
} Hover;

// The pointer has moved to this place. Lists the cells that the blank is to pass through, each next
// to the one before, and returns how many.
int hover_follow(Hover *hover, const Grid *grid, int blank, int row, int column,
                 int cells[2 * SIDE_MAX]);

#endif
