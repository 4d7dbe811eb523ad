// The fourth step of reading: cells make rows, and rows that stand together make a passage. The
// text is cut without looking for boards, so that a board with a typo stays in one piece.
#ifndef FIFTEEN_PASSAGE_H
#define FIFTEEN_PASSAGE_H

#include "rows.h"

typedef struct {
    Rows *items;
    int count;
    Span *rows;   // The passages point into this.
    Field *cells; // The rows point into this, which has copies of the fields that are cells.
} Passages;

// If the text may have tiles to slide, a list of them is cut off the board above it.
Passages passages_cut(Span fields, bool has_tiles_to_slide);
void passages_free(Passages *passages);

#endif
