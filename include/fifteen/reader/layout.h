// Boards as text. docs/layouts.md has the rules of the reader.
#ifndef FIFTEEN_LAYOUT_H
#define FIFTEEN_LAYOUT_H

#include "fifteen/puzzle/goal.h"

enum { LAYOUT_BYTES_MAX = 64 * 1024 };

#define LAYOUT_EXAMPLE "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"

typedef struct {
    Board board;
    bool has_goal; // a labelled one, in the same text
    Board goal;
    Message note;  // what had to be assumed, or empty
    Message error; // the place and the cause, if reading failed
} LayoutResult;

// Reads a layout in any form, or the name of one. `size` is ANY_SIZE unless the user gave one.
bool layout_read(const char *text, size_t length, Size size, LayoutResult *result);
// Reads a goal for boards of this size: the name of one, or a layout.
bool layout_read_goal(const char *text, Size size, LayoutResult *result);
// The goal that the text gave, or else the standard one.
Board layout_goal(const LayoutResult *result);

// Whether the text starts with a spreadsheet's #N/A, #DIV/0! or the like, which is no comment.
bool layout_is_cell_error(const char *text);

// Reads only the canonical form: for stored boards, where anything else is damage.
bool layout_read_canonical(const char *string, Board *board);

enum { PREVIEW_EMPTY = -1, PREVIEW_WRONG = -2 };

// A layout that is still being typed.
typedef struct {
    Size size;
    int cells[CELLS_MAX]; // a tile, BLANK, PREVIEW_EMPTY or PREVIEW_WRONG
    bool wants_row;       // it is being typed a row to a line, and more rows must follow
} Preview;

Preview layout_preview(const char *text, size_t length);

#endif
