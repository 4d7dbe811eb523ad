// A board and its valid moves. Cells are numbered from 0 in reading order.
#ifndef FIFTEEN_BOARD_H
#define FIFTEEN_BOARD_H

#include "fifteen/base/text.h"

enum { SIDE_MIN = 2, SIDE_MAX = 10, CELLS_MAX = SIDE_MAX * SIDE_MAX, BLANK = 0, NO_CELL = -1 };

typedef struct {
    int width;
    int height;
} Size;

#define DEFAULT_SIZE ((Size){4, 4})
#define ANY_SIZE ((Size){0, 0})

// Where the blank goes. Scrambles draw these numbers, so their order is part of what a seed means.
typedef enum { UP, LEFT, RIGHT, DOWN, DIRECTIONS } Direction;

typedef struct {
    Size size;
    int blank; // This is the cell that holds BLANK.
    uint8_t tiles[CELLS_MAX];
} Board;

int size_cells(Size size);
bool size_valid(Size size);
bool size_equal(Size a, Size b);
Size size_or_default(Size size);
// The valid square with this many cells, or ANY_SIZE.
Size size_square(int cells);
// Reads "WxH". False unless that is the whole string and the size is valid.
bool size_read(const char *string, Size *size);
Message size_write(Size size);

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(DOWN - direction);
}

// NO_CELL beyond a wall.
int cell_neighbour(Size size, int cell, Direction direction);
// How many rows plus how many columns lie between two cells.
int cell_distance(Size size, int a, int b);

bool board_equal(const Board *a, const Board *b);
// The cell of a tile, which must be on the board.
int board_find(const Board *board, int tile);
// The tile that this move would slide, or BLANK against a wall.
int board_next_tile(const Board *board, Direction direction);
// The Manhattan distance: how far the tiles are from their cells in `goal`, added up.
int board_distance(const Board *board, const Board *goal);

// Moves the blank. Against a wall it returns false and changes nothing.
bool board_move(Board *board, Direction direction);
// How many moves in one direction take the blank to `cell`: 0 if it is not in line.
int board_line_to(const Board *board, int cell, Direction *direction);
// Lifts out what two cells hold and exchanges it, which no valid move can do to two tiles.
void board_swap(Board *board, int a, int b);

// The canonical layout, as in "1 2 3/4 5 0".
Message board_write(const Board *board);
// Adds rows in columns that line up, with _ for the blank.
void board_write_grid(const Board *board, Text *text);

#endif
