// Getting layouts from the operands, a file or standard input, singly or as a batch.
#ifndef FIFTEEN_QUESTIONS_H
#define FIFTEEN_QUESTIONS_H

#include "cli.h"

#include "fifteen/reader/layout.h"

#define LAYOUT_OPTIONS (OPTION(SIZE) | OPTION(GOAL) | OPTION(FILE) | OPTION(BATCH))

typedef struct {
    const Options *options;
    const Board *board;
    const Board *goal;
    uint64_t line; // in a batch; else 0
} Question;

// Prints the answer. With STATUS_FAILED it prints nothing, and sets `error`.
typedef Status (*Answerer)(const Question *question, void *context, Message *error);

// Reads the first `count` operands as one layout, and says any note or error.
bool questions_read_operands(const Options *options, int count, Board *board);
// Reads --goal for boards of this size, which may be ANY_SIZE, and says any note or error.
bool questions_read_goal(const Options *options, Size size, Board *goal);
// Has each layout answered. Returns the highest status met.
Status questions_answer(const Options *options, Answerer answer, void *context);
// Says a note, with its line if it has one.
void questions_note(uint64_t line, const char *note);

#endif
