// The one test of a board: its rows have each tile once, and one blank.
#ifndef FIFTEEN_DRAFT_H
#define FIFTEEN_DRAFT_H

#include "arrange.h"
#include "fault.h"

// Any word may be the blank, but these are so usual that they need no note.
#define BLANK_WORDS "none null nil blank"

typedef enum {
    BLANK_MARKED,    // It is 0, a sign, a word or an empty place.
    BLANK_AS_NUMBER, // It is the number after the last tile.
    BLANK_LEFT_OUT,
} BlankKind;

// A board, and where it stands in its text.
typedef struct {
    Board board;
    Rows body; // This may hold other boards too.
    Draft draft;
    Span cells; // This runs from its first cell to its last.
    bool is_list;
    bool is_side_by_side;
    BlankKind blank;
    Message note; // This says how the blank was found, unless that is plain.
} Found;

// `wanted` is the size that a list is to have, as for shape_size.
bool draft_read(Draft draft, Size wanted, Found *found, Fault *fault);

#endif
