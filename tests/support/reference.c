#include "reference.h"

#include <stdlib.h>
#include <string.h>

const Size SMALL_SIZE[SMALL_SIZES] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}};

int layout_count(Size size) {
    int count = 1;
    for (int n = 2; n <= size.width * size.height; n++)
        count *= n;
    return count;
}

Board layout_numbered(Size size, int number) {
    Board board = {.size = size};
    for (int cell = 0; cell < size.width * size.height; cell++) {
        int place = number % (cell + 1);
        number /= cell + 1;
        board.tiles[cell] = board.tiles[place];
        board.tiles[place] = (uint8_t)cell;
    }
    while (board.tiles[board.blank] != BLANK)
        board.blank++;
    return board;
}

int layout_number(const Board *board) {
    Board undone = *board;
    int number = 0;
    for (int cell = board->size.width * board->size.height - 1; cell >= 0; cell--) {
        int place = 0;
        while (undone.tiles[place] != cell)
            place++;
        undone.tiles[place] = undone.tiles[cell];
        number = number * (cell + 1) + place;
    }
    return number;
}

static int steps_between(int width, int a, int b) {
    return abs(a / width - b / width) + abs(a % width - b % width);
}

uint8_t *distances_from(const Board *goal) {
    Size size = goal->size;
    size_t count = (size_t)layout_count(size);
    uint8_t *distances = malloc(count);
    int *queue = malloc(count * sizeof *queue);
    if (!distances || !queue)
        abort();
    memset(distances, UNREACHED, count);
    queue[0] = layout_number(goal);
    distances[queue[0]] = 0;
    for (int next = 0, queued = 1; next < queued; next++) {
        Board board = layout_numbered(size, queue[next]);
        for (int cell = 0; cell < size.width * size.height; cell++) {
            if (steps_between(size.width, cell, board.blank) != 1)
                continue;
            Board moved = board;
            moved.tiles[board.blank] = board.tiles[cell];
            moved.tiles[cell] = BLANK;
            int number = layout_number(&moved);
            if (distances[number] == UNREACHED) {
                distances[number] = distances[queue[next]] + 1;
                queue[queued++] = number;
            }
        }
    }
    free(queue);
    return distances;
}

typedef struct {
    uint8_t tiles[25];
    int steps[25][25];     // between cells
    int neighbours[25][5]; // each list ends with -1
} Reference;

// NOLINTNEXTLINE(misc-no-recursion): at most 80 deep
static bool descend(Reference *reference, int blank, int previous, int estimate, int left) {
    if (estimate == 0 || estimate > left)
        return estimate == 0;
    for (const int *cell = reference->neighbours[blank]; *cell >= 0; cell++) {
        if (*cell == previous)
            continue;
        uint8_t tile = reference->tiles[*cell];
        int change = reference->steps[blank][tile - 1] - reference->steps[*cell][tile - 1];
        reference->tiles[blank] = tile;
        if (descend(reference, *cell, blank, estimate + change, left - 1))
            return true;
        reference->tiles[*cell] = tile;
    }
    return false;
}

int manhattan_search(const Board *board) {
    Reference reference = {.tiles = {0}};
    int cells = board->size.width * board->size.height;
    int estimate = 0;
    for (int a = 0; a < cells; a++) {
        int count = 0;
        for (int b = 0; b < cells; b++) {
            reference.steps[a][b] = steps_between(board->size.width, a, b);
            if (reference.steps[a][b] == 1)
                reference.neighbours[a][count++] = b;
        }
        reference.neighbours[a][count] = -1;
        reference.tiles[a] = board->tiles[a];
        estimate += a == board->blank ? 0 : reference.steps[a][board->tiles[a] - 1];
    }
    int bound = estimate;
    while (!descend(&reference, board->blank, -1, estimate, bound))
        bound += 2;
    return bound;
}
