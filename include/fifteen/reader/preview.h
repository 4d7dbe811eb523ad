// A layout that is still being typed.
#ifndef FIFTEEN_PREVIEW_H
#define FIFTEEN_PREVIEW_H

#include "fifteen/board/board.h"

enum { PREVIEW_EMPTY = -1, PREVIEW_WRONG = -2 };

typedef struct {
    Size size;
    int cells[CELLS_MAX]; // a tile, BLANK, PREVIEW_EMPTY or PREVIEW_WRONG
    bool wants_row;       // it is being typed a row to a line, and more rows must follow
} Preview;

Preview layout_preview(const char *text, size_t length);

#endif
