// A page of boards to hand out, and its key. docs/teaching.md shows them.
#ifndef FIFTEEN_WORKSHEET_H
#define FIFTEEN_WORKSHEET_H

#include "fifteen/solver/solver.h"

enum { WORKSHEET_BOARDS_MAX = 100 };

typedef struct {
    Board boards[WORKSHEET_BOARDS_MAX];
    int count;
    Board goal;
    int page; // counting from 1; its boards are numbered on from those of the pages before
    int pages;
    bool may_be_unsolvable;
    Notation notation;
    uint64_t seed;
} Worksheet;

// Every page but the first starts with a form feed.
void worksheet_write(const Worksheet *sheet, Text *text);
void worksheet_write_key(const Worksheet *sheet, Solver *solver, Text *text);

#endif
