// A layout that is still being typed.
#ifndef FIFTEEN_PREVIEW_H
#define FIFTEEN_PREVIEW_H

#include "fifteen/board/board.h"

enum { PREVIEW_EMPTY = -1, PREVIEW_WRONG = -2 };

typedef struct {
    Size size;
    int cells[CELLS_MAX]; // Each is a tile, BLANK, PREVIEW_EMPTY or PREVIEW_WRONG.
    int count;            // This many cells are filled.
    bool is_whole;        // The text is a board, and no more is to be waited for.
    bool wants_row;       // It is being typed a row to a line, and Enter starts the next.
    Size smaller;         // Ending here would give a board of this size. Otherwise it is ANY_SIZE.
} Preview;

// The board is taken to be of the `expected` size, unless the text plainly has another: it states
// one, its rows have another width, it is a whole board on one line, or it `is_pasted`.
Preview layout_preview(const char *text, size_t length, Size expected, bool is_pasted);
// Lists the tiles that are still to come, as in "4, 9-12, the blank".
Message preview_missing(const Preview *preview);

#endif
