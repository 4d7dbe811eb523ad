// A layout half read: its values in rows, not yet known to make a board.
// draft_scan.c finds the values in the text, draft_shape.c makes a rectangle of them, and
// layout.c checks that it holds each tile once.
#ifndef FIFTEEN_DRAFT_H
#define FIFTEEN_DRAFT_H

#include "tokenize.h"

enum { VALUES_MAX = 2 * CELLS_MAX + 4 }; // room to notice a second layout

typedef struct {
    int number;
    Span text;   // bytes of the layout, for messages
    Span column; // characters of its line, for finding a gap
    int field;   // how many delimiters come before it in its row
    int line;
} Value;

typedef struct {
    Span values;
    int delimiters;
    bool ruled; // it has a table's uprights, so an empty field at its edge is only the border
} Row;

typedef struct {
    const char *text;
    Value values[VALUES_MAX];
    int count;
    bool overflowed;
    Row rows[VALUES_MAX];
    int row_count;
    Size stated;  // by the text itself, or ANY_SIZE
    Span skipped; // the first words passed over as a title or a remark
} Draft;

// `length` is at most LAYOUT_BYTES_MAX.
void draft_scan(const char *text, size_t length, Draft *draft);
// Settles the size and puts in a blank that was not written. Then `values` are the cells.
bool draft_shape(Draft *draft, Size wanted, Size *size, LayoutResult *result);
// Whether the values are one list and not rows.
bool draft_is_flat(const Draft *draft);
int draft_occurrences(const Draft *draft, int number);
int draft_widest_row(const Draft *draft);
void layout_note(LayoutResult *result, Message note);

#endif
