// Where the blank is, in a board that has a row with one number too few.
#ifndef FIFTEEN_HOLE_H
#define FIFTEEN_HOLE_H

#include "rows.h"

typedef enum {
    HOLE_UNCLEAR,
    HOLE_MARK,        // A sign or a word stands in it.
    HOLE_EMPTY_FIELD, // Two delimiters have nothing between them.
    HOLE_GAP,
    HOLE_LEFT_OUT, // Nothing shows it, and the short row is the last.
} HoleKind;

typedef struct {
    HoleKind kind;
    int place;         // This is how many numbers of the row come before it.
    const Field *mark; // This is set for HOLE_MARK.
} Hole;

// The other rows are full, and have only numbers. A list is one short row.
Hole hole_find(Rows rows, int short_row);
// Whether no gap or empty field, inside the rows or at their ends, could hide a cell.
bool hole_is_ruled_out(Rows rows);

#endif
