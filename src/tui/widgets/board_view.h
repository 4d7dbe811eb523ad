// Drawing a board, as large as fits.
#ifndef FIFTEEN_BOARD_VIEW_H
#define FIFTEEN_BOARD_VIEW_H

#include "tui/term/canvas.h"

#include "fifteen/reader/layout.h"

typedef struct {
    int tile; // or BLANK, PREVIEW_EMPTY or PREVIEW_WRONG
    bool is_home;
    bool is_lit;
    char note[12]; // under the number, where there is room
    char sign[4];  // one character beside the number
} TileView;

typedef struct {
    Size size;
    TileView tiles[CELLS_MAX];
} BoardView;

typedef struct {
    int rows; // of a tile
    int columns;
    int row_pitch;
    int column_pitch;
} Scale;

typedef struct {
    Size size;
    Rect area;
    Scale scale;
} Grid;

BoardView board_view_of(const Board *board);
void board_view_light(BoardView *view, int tile);
// Lights the tile that the move would slide, and points the way it goes.
void board_view_show_move(BoardView *view, const Board *board, Direction move);
// "slide 11 left".
Message board_view_move_words(const Board *board, Direction move);
void board_view_draw(const BoardView *view, const Grid *grid);

// Centres the largest grid that fits in `room`. False if none does.
bool grid_fit(Size size, Rect room, Grid *grid);
// NO_CELL outside the grid.
int grid_cell_at(const Grid *grid, int row, int column);

#endif
