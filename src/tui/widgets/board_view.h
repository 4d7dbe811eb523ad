// What a board is to look like. board_paint.h draws it.
#ifndef FIFTEEN_BOARD_VIEW_H
#define FIFTEEN_BOARD_VIEW_H

#include "fifteen/game/settings.h"
#include "fifteen/solver/hand.h"

enum { PATH_SHOWN_MAX = 12 };

typedef struct {
    int tile; // or BLANK, PREVIEW_EMPTY or PREVIEW_WRONG
    int hue;
    bool is_home;
    bool is_lit;
    bool is_locked;
    bool is_target;
    int slid_from; // a cell, or NO_CELL
    char note[12]; // under the number, where there is room
} TileView;

typedef struct {
    Size size;
    TileView tiles[CELLS_MAX];
    int path_start;               // the blank's cell
    uint8_t path[PATH_SHOWN_MAX]; // its moves
    int path_length;
    Notation arrows; // what the keys move, and so which way the path's arrows point
} BoardView;

BoardView board_view_of(const Board *board, const Board *goal, Colours colours);
// Cells with nothing in them yet.
BoardView board_view_empty(Size size);

void board_view_light(BoardView *view, int tile);
// Lights the tile that the move would slide.
void board_view_light_move(BoardView *view, const Board *board, Direction move);
// Draws the keys to press along the blank's way, up to where that would run over itself.
void board_view_show_path(BoardView *view, const Board *board, const Moves *path);
// Marks which tiles go where in a step of the hand method, and which to leave alone.
void board_view_show_step(BoardView *view, const HandStep *step);
// Shows the tiles that were one cell away on `before` as half way.
void board_view_show_sliding(BoardView *view, const Board *before);

// "←" and the like.
const char *direction_arrow(Direction direction);

#endif
