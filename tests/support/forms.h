// Writing boards down as people do.
#ifndef TESTS_FORMS_H
#define TESTS_FORMS_H

#include "fifteen/board/board.h"

// A way to write a board down. Cells are padded on the left to `width`, or on the right if it is
// negative.
typedef struct {
    const char *before, *row_start, *between, *row_end, *between_rows, *after;
    const char *blank; // NULL for the number after the last tile
    int width;
} Form;

Text written(const Board *board, const Form *form);
// The same, with a typo in place of one cell.
Text written_with(const Board *board, const Form *form, int spoilt, const char *typo);

#endif
