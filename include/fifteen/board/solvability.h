// Whether a board can reach a goal of the same size, by two independent tests, with the working.
#ifndef FIFTEEN_SOLVABILITY_H
#define FIFTEEN_SOLVABILITY_H

#include "fifteen/board/board.h"

// Test 1. No move changes whether `total` is odd or even.
typedef struct {
    // Each cell has a count of the later tiles that are smaller than its own.
    uint8_t counts[CELLS_MAX];
    int sum;
    int row;         // The blank is in this row. The top row is 1.
    bool row_counts; // The row is part of the total if the width is even.
    int total;
} Inversions;

Inversions solvability_inversions(const Board *board);
bool solvability_reachable(const Board *board, const Board *goal);

// Two tiles, of which the second may be BLANK.
typedef struct {
    int first;
    int second;
} Swap;

// Test 2: swap tile 1 into its place, then tile 2, and so on.
typedef struct {
    Swap swaps[CELLS_MAX];
    int count;
    // Before any swap, the blank is this far from its place in the goal.
    int distance;
    bool reachable;
} Swaps;

Swaps solvability_swaps(const Board *board, const Board *goal);
void swap_apply(Swap swap, Board *board);

// Any swap of two tiles reverses the verdict. This one leaves the board nearest the goal.
Swap solvability_mend(const Board *board, const Board *goal);

#endif
