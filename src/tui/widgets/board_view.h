// What a board is to look like. board_paint.h draws it.
#ifndef FIFTEEN_BOARD_VIEW_H
#define FIFTEEN_BOARD_VIEW_H

#include "fifteen/game/guide.h"

enum { PATH_SHOWN_MAX = 12 };

typedef struct {
    int tile; // or BLANK, PREVIEW_EMPTY or PREVIEW_WRONG
    int hue;
    bool is_home;
    bool is_lit;
    bool is_locked;
    bool is_snake;
    int follows;   // the cell of the tile ahead of it in a snake, or NO_CELL
    int slid_from; // a cell, or NO_CELL
    char note[12]; // under the number, where there is room
    char sign;     // beside the number, in place of a note that has no room; or 0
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
// Lights the tile of a hint, and draws its key.
void board_view_show_hint(BoardView *view, const Board *board, Direction move);
// Marks as much of the guide's step as this level gives away: its snake, which tile goes where,
// which to leave alone, and the way.
void board_view_show_guide(BoardView *view, const Board *board, const Guide *guide, Guidance level);
// Shows the tiles that were one cell away on `before` as half way.
void board_view_show_sliding(BoardView *view, const Board *before);

// "←" and the like.
const char *direction_arrow(Direction direction);
// Adds a line such as "Press ← ↑ →", unless there are no moves.
void arrows_write(const Moves *moves, Notation arrows, Text *text);

#endif
