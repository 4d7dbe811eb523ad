// What comes of reading a layout.
#ifndef FIFTEEN_LAYOUT_RESULT_H
#define FIFTEEN_LAYOUT_RESULT_H

#include "fifteen/board/board.h"

enum { LAYOUT_BYTES_MAX = 64 * 1024 };

#define LAYOUT_EXAMPLE "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"

typedef struct {
    Board board;
    bool has_goal; // a labelled one, in the same text
    Board goal;
    Message note;  // what had to be assumed, or empty
    Message error; // the place and the cause, if reading failed
} LayoutResult;

// Adds to the note.
void layout_note(LayoutResult *result, Message note);
// The goal that the text gave, or else the standard one.
Board layout_goal(const LayoutResult *result);

#endif
