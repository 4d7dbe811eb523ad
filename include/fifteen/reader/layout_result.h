// What the layout reader is told, and what it gives.
#ifndef FIFTEEN_LAYOUT_RESULT_H
#define FIFTEEN_LAYOUT_RESULT_H

#include "fifteen/board/board.h"

#define LAYOUT_EXAMPLE "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"

// What the user has said about a text. Start from {0}.
typedef struct {
    Size size;           // This may be ANY_SIZE.
    bool is_goal_second; // The text has two boards, and the second is the goal.
    bool is_goal_given;  // The goal comes from elsewhere, so prose that may name one is skipped.
    bool expects_prose;  // Prose such as a page's titles is skipped with no note.
} LayoutOptions;

typedef struct {
    Board board;
    bool is_blank_left_out;
    bool has_goal;  // The text gives a goal too.
    Board goal;     // This is the text's goal, or else the standard one.
    Message note;   // This says what had to be assumed, if anything.
    int line;       // The error is on this line. It is 0 unless the text has several.
    Message error;  // If reading failed, this gives the place and the cause.
    Message advice; // The command line adds this to the error, since it has options to suggest.
} LayoutResult;

#endif
