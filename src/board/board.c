#include "fifteen/board/board.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int size_cells(Size size) {
    return size.width * size.height;
}

bool size_valid(Size size) {
    return size.width >= SIDE_MIN && size.width <= SIDE_MAX && size.height >= SIDE_MIN &&
           size.height <= SIDE_MAX;
}

bool size_equal(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

Size size_or_default(Size size) {
    return size_valid(size) ? size : DEFAULT_SIZE;
}

Size size_square(int cells) {
    for (int side = SIDE_MIN; side <= SIDE_MAX; side++)
        if (side * side == cells)
            return (Size){side, side};
    return ANY_SIZE;
}

static int read_side(const char **at) {
    int side = 0;
    while (isdigit((unsigned char)**at) && side <= SIDE_MAX) {
        side = side * 10 + (**at - '0');
        *at += 1;
    }
    return side;
}

bool size_read(const char *string, Size *size) {
    Size read = {read_side(&string), 0};
    if (*string != 'x' && *string != 'X')
        return false;
    string++;
    read.height = read_side(&string);
    if (*string || !size_valid(read))
        return false;
    *size = read;
    return true;
}

Message size_write(Size size) {
    return message("%dx%d", size.width, size.height);
}

int cell_neighbour(Size size, int cell, Direction direction) {
    if (direction == UP)
        return cell >= size.width ? cell - size.width : NO_CELL;
    if (direction == DOWN)
        return cell + size.width < size_cells(size) ? cell + size.width : NO_CELL;
    if (direction == LEFT)
        return cell % size.width > 0 ? cell - 1 : NO_CELL;
    return cell % size.width < size.width - 1 ? cell + 1 : NO_CELL;
}

int cell_distance(Size size, int a, int b) {
    return abs(a / size.width - b / size.width) + abs(a % size.width - b % size.width);
}

bool board_equal(const Board *a, const Board *b) {
    return size_equal(a->size, b->size) &&
           memcmp(a->tiles, b->tiles, (size_t)size_cells(a->size)) == 0;
}

int board_find(const Board *board, int tile) {
    const uint8_t *found = memchr(board->tiles, tile, (size_t)size_cells(board->size));
    assert(found);
    return (int)(found - board->tiles);
}

int board_next_tile(const Board *board, Direction direction) {
    int cell = cell_neighbour(board->size, board->blank, direction);
    return cell == NO_CELL ? BLANK : board->tiles[cell];
}

int board_distance(const Board *board, const Board *goal) {
    int distance = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (cell != board->blank)
            distance += cell_distance(board->size, cell, board_find(goal, board->tiles[cell]));
    return distance;
}

bool board_move(Board *board, Direction direction) {
    int next = cell_neighbour(board->size, board->blank, direction);
    if (next == NO_CELL)
        return false;
    board_swap(board, board->blank, next);
    return true;
}

int board_line_to(const Board *board, int cell, Direction *direction) {
    int width = board->size.width;
    if (cell / width == board->blank / width)
        *direction = cell < board->blank ? LEFT : RIGHT;
    else if (cell % width == board->blank % width)
        *direction = cell < board->blank ? UP : DOWN;
    else
        return 0;
    return cell_distance(board->size, cell, board->blank);
}

void board_swap(Board *board, int a, int b) {
    assert(a >= 0 && a < CELLS_MAX && b >= 0 && b < CELLS_MAX);
    uint8_t tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a)
        board->blank = b;
    else if (board->blank == b)
        board->blank = a;
}

// The longest layout has nine tiles of one digit, ninety of two, the blank, and 100 bytes between
// and after them.
_Static_assert(sizeof(Message) >= 9 + 2 * (CELLS_MAX - 10) + 1 + CELLS_MAX, "a layout must fit");

Message board_write(const Board *board) {
    assert(size_valid(board->size));
    Message layout;
    char *at = layout.text;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (board->tiles[cell] >= 10)
            *at++ = (char)('0' + board->tiles[cell] / 10);
        *at++ = (char)('0' + board->tiles[cell] % 10);
        *at++ = (cell + 1) % board->size.width == 0 ? '/' : ' ';
    }
    at[-1] = '\0';
    return layout;
}

void board_write_grid(const Board *board, Text *text) {
    int digits = size_cells(board->size) > 10 ? 2 : 1;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        text_add(text, "%*s%c", digits,
                 cell == board->blank ? "_" : message("%d", board->tiles[cell]).text,
                 (cell + 1) % board->size.width == 0 ? '\n' : ' ');
}
