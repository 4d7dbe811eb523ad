// What the layout reader is told, and what it gives.
#ifndef FIFTEEN_LAYOUT_RESULT_H
#define FIFTEEN_LAYOUT_RESULT_H

#include "fifteen/board/board.h"

#define LAYOUT_EXAMPLE "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"

// What the user has said about a text. Start from {0}.
typedef struct {
    Size size;           // or ANY_SIZE
    bool is_goal_second; // it has two boards, and the second is the goal
    bool is_goal_given;  // elsewhere, so prose that may name another can be skipped
    bool expects_prose;  // such as a page's titles, so skipping it needs no note
} LayoutOptions;

typedef struct {
    Board board;
    bool is_blank_left_out;
    bool has_goal;  // in the same text
    Board goal;     // that one, or else the standard one
    Message note;   // what had to be assumed, or empty
    int line;       // of the error, in a text of several lines; or else 0
    Message error;  // the place and the cause, if reading failed
    Message advice; // to add to the error on the command line, where there are options
} LayoutResult;

#endif
