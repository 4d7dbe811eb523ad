// The boards of a text, in one spelling. The largest passage is read, or it is the error. So is any
// other that might have been meant for a board. The rest is skipped, if it could not be more of
// one.
#ifndef FIFTEEN_READING_H
#define FIFTEEN_READING_H

#include "cutting.h"
#include "draft.h"
#include "passage.h"

typedef enum {
    TEXT_LAYOUT, // It has a board, and perhaps a goal.
    TEXT_SOLVE,  // It has moves too, which may be numbers or boards.
    TEXT_PATH,   // It has boards, and perhaps moves between them.
} TextKind;

typedef struct {
    TextKind kind;
    Size size; // This is what the user asked for, or ANY_SIZE.
    bool is_goal_second;
} Request;

typedef struct {
    Request request;
    Span fields;
    Passages passages;
    Rows *bodies; // There is one for each passage.
    int largest;  // This is the passage with the most tiles, or UNKNOWN if none has a number.
    int weight;   // This is how many tiles that has.
    Found *boards;
    int count;
    int capacity;
    Fault fault;
    Span failed; // This is the passage that the fault is in, if it is in one.
} Reading;

// Cuts the text, and reads no board yet. The text must outlive the reading.
Reading reading_open(const Text *tidy, Spelling spelling, Request request);
// Reads the boards in the order of the text, or sets the fault.
bool reading_find_boards(Reading *reading);
// Whether the boards have one size, which is the one that the user or the text asks for.
bool reading_check_sizes(Reading *reading);
void reading_free(Reading *reading);

#endif
