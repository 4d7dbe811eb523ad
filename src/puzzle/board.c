#include "fifteen/puzzle/board.h"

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
    while (isdigit((unsigned char)**at) && side <= SIDE_MAX)
        side = side * 10 + *(*at)++ - '0';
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

Direction direction_opposite(Direction direction) {
    return (Direction)(DOWN - direction);
}

int cell_neighbour(Size size, int cell, Direction direction) {
    int row = cell / size.width + (direction == DOWN) - (direction == UP);
    int column = cell % size.width + (direction == RIGHT) - (direction == LEFT);
    bool inside = row >= 0 && row < size.height && column >= 0 && column < size.width;
    return inside ? row * size.width + column : NO_CELL;
}

int cell_distance(Size size, int a, int b) {
    return abs(a / size.width - b / size.width) + abs(a % size.width - b % size.width);
}

Board board_solved(Size size) {
    Board board = {.size = size, .blank = size_cells(size) - 1};
    for (int cell = 0; cell < board.blank; cell++)
        board.tiles[cell] = (uint8_t)(cell + 1);
    return board;
}

Board board_blank_first(Size size) {
    Board board = {.size = size, .blank = 0};
    for (int cell = 0; cell < size_cells(size); cell++)
        board.tiles[cell] = (uint8_t)cell;
    return board;
}

bool board_equal(const Board *a, const Board *b) {
    return size_equal(a->size, b->size) &&
           memcmp(a->tiles, b->tiles, (size_t)size_cells(a->size)) == 0;
}

bool board_is_solved(const Board *board) {
    Board solved = board_solved(board->size);
    return board_equal(board, &solved);
}

int board_find(const Board *board, int tile) {
    int cell = 0;
    while (board->tiles[cell] != tile)
        cell++;
    return cell;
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
    uint8_t tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a || board->blank == b)
        board->blank = a + b - board->blank;
}
