// Pages of boards to hand out, and their key, as text or as HTML.
#ifndef FIFTEEN_WORKSHEET_H
#define FIFTEEN_WORKSHEET_H

#include "fifteen/solver/solver.h"

enum { WORKSHEET_BOARDS_MAX = 100 };

// A sheet is known by these words when it is read back.
#define WORKSHEET_NAME "Name:"
extern const char *const WORKSHEET_MOVERS[NOTATIONS];

typedef struct {
    Board *boards; // They are numbered from 1 through all the pages.
    int per_page;
    int pages;
    Board goal;
    bool may_be_unsolvable;
    Notation notation;
    uint64_t seed;
    const char *command; // This makes the same sheet again.
} Worksheet;

// Every page but the first starts with a form feed.
void worksheet_write(const Worksheet *sheet, Text *text);
void worksheet_write_key(const Worksheet *sheet, Solver *solver, Text *text);

// Each is one document that needs no other file.
void worksheet_write_html(const Worksheet *sheet, Text *text);
void worksheet_write_html_key(const Worksheet *sheet, Solver *solver, Text *text);

#endif
