// Plain searches that share no code with the solvers or the parity tests, to check them against.
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "fifteen/board/board.h"

enum { UNREACHED = 255, SMALL_SIZES = 6 };

extern const Size SMALL_SIZE[SMALL_SIZES];

// The layouts of up to 9 cells are numbered from 0 to cells! - 1.
int layout_count(Size size);
Board layout_numbered(Size size, int number);
int layout_number(const Board *board);
// Breadth-first search: the distance of each layout from the goal, by number. The caller frees it.
uint8_t *distances_from(const Board *goal);

// The length of a shortest solution, by IDA* with the Manhattan distance, on up to 25 cells.
int manhattan_search(const Board *board);

#endif
