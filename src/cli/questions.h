// Getting a board and its goal from the operands, a file or standard input, singly or many at once.
#ifndef FIFTEEN_QUESTIONS_H
#define FIFTEEN_QUESTIONS_H

#include "cli.h"

#include "fifteen/reader/layout.h"

#define LAYOUT_OPTIONS (OPTION(SIZE) | OPTION(GOAL) | OPTION(FILE) | OPTION(BATCH) | OPTION(GRIDS))

typedef struct {
    const Options *options;
    const Board *board;
    const Board *goal;
    uint64_t line; // where it starts, if it is one of several; else 0
} Question;

// Prints the answer. With STATUS_FAILED it prints nothing, and sets `error`.
typedef Status (*Answerer)(const Question *question, void *context, Message *error);

// Has each layout answered. Returns the highest status met.
Status questions_answer(const Options *options, Answerer answer, void *context);

// These two say any note or error themselves.

// Reads one board from the first `count` operands, or with none from the file or standard input.
// `has_goal` is set if a goal was given, by --goal or in the text.
bool questions_read_one(const Options *options, int count, LayoutResult *result);
// Reads --goal for boards of this size, which may be ANY_SIZE.
bool questions_read_goal(const Options *options, Size size, Board *goal);

// Says a note, with its line if it has one.
void questions_note(uint64_t line, const char *note);

#endif
