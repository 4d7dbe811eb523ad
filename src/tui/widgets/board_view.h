// What a board is to look like. board_paint.h draws it.
#ifndef FIFTEEN_BOARD_VIEW_H
#define FIFTEEN_BOARD_VIEW_H

#include "fifteen/game/guide.h"

// A few arrows are all that can be taken in at a glance.
enum { PATH_SHOWN_MAX = 4 };

// A tile carries only its number. All else is said by its colour and its outline.
typedef enum {
    LOOK_AWAY,   // It has the pale colour of its hue.
    LOOK_HOME,   // It has the full colour.
    LOOK_LOCKED, // It is to be left alone.
    LOOK_LOOP,   // It lies on the loop round which a snake is driven.
    LOOK_CHOSEN, // It is part of a snake, or is being talked about.
    LOOK_LIT,    // It is the one to move, or is wrong.
} Look;

typedef struct {
    int tile; // This may be BLANK, PREVIEW_EMPTY or PREVIEW_WRONG.
    int hue;
    Look look;
    bool is_aim;   // The lit tile is to come to this cell.
    int follows;   // The tile ahead of it in a snake is in this cell, or NO_CELL.
    int slid_from; // It is on its way from this cell, or NO_CELL.
} TileView;

typedef struct {
    Size size;
    TileView tiles[CELLS_MAX];
    int blank;
    uint8_t path[PATH_SHOWN_MAX]; // The blank is to make these moves.
    int path_length;
    Notation arrows; // The path's arrows point the way of the keys, which move this.
} BoardView;

BoardView board_view_of(const Board *board, const Board *goal, Colours colours);
// Cells with nothing in them yet.
BoardView board_view_empty(Size size);

// Takes the colours off, so that the tiles that are then marked stand out.
void board_view_make_plain(BoardView *view);
void board_view_mark(BoardView *view, int tile, Look look);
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
// Adds a line with the first few keys, such as "Press ← ↑ →", unless there are no moves.
void arrows_write(const Moves *moves, Notation arrows, Text *text);

#endif
