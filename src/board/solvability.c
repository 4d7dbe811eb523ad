#include "fifteen/board/solvability.h"

#include <limits.h>

Inversions solvability_inversions(const Board *board) {
    Inversions working = {.row = board->blank / board->size.width + 1,
                          .row_counts = board->size.width % 2 == 0};
    int cells = size_cells(board->size);
    for (int cell = 0; cell < cells; cell++) {
        int count = 0;
        for (int later = cell + 1; later < cells; later++)
            count += board->tiles[later] < board->tiles[cell];
        // A later BLANK was counted as smaller, but it is no tile.
        if (cell < board->blank)
            count--;
        working.counts[cell] = (uint8_t)count;
        working.sum += count;
    }
    working.total = working.sum + (working.row_counts ? working.row : 0);
    return working;
}

bool solvability_reachable(const Board *board, const Board *goal) {
    return solvability_inversions(board).total % 2 == solvability_inversions(goal).total % 2;
}

void swap_apply(Swap swap, Board *board) {
    board_swap(board, board_find(board, swap.first), board_find(board, swap.second));
}

Swaps solvability_swaps(const Board *board, const Board *goal) {
    Swaps working = {.distance = cell_distance(board->size, board->blank, goal->blank)};
    Board sorted = *board;
    for (int tile = 1; tile < size_cells(board->size); tile++) {
        Swap swap = {tile, sorted.tiles[board_find(goal, tile)]};
        if (swap.second != tile) {
            swap_apply(swap, &sorted);
            working.swaps[working.count++] = swap;
        }
    }
    working.reachable = (working.count + working.distance) % 2 == 0;
    return working;
}

Swap solvability_mend(const Board *board, const Board *goal) {
    int cells = size_cells(board->size);
    int at[CELLS_MAX];
    int home[CELLS_MAX];
    for (int tile = 1; tile < cells; tile++) {
        at[tile] = board_find(board, tile);
        home[tile] = board_find(goal, tile);
    }
    Swap best = {1, 2};
    int least = INT_MAX;
    for (int a = 1; a < cells; a++)
        for (int b = a + 1; b < cells; b++) {
            int change = cell_distance(board->size, at[a], home[b]) +
                         cell_distance(board->size, at[b], home[a]) -
                         cell_distance(board->size, at[a], home[a]) -
                         cell_distance(board->size, at[b], home[b]);
            if (change <= least) {
                least = change;
                best = (Swap){a, b};
            }
        }
    return best;
}
