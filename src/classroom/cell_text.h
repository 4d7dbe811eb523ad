// What a cell, or a line of a pupil's file, looks like.
#ifndef FIFTEEN_CELL_TEXT_H
#define FIFTEEN_CELL_TEXT_H

#include "fifteen/base/text.h"

typedef enum {
    CELL_EMPTY,  // It has nothing, or only a dash.
    CELL_ANSWER, // It is moves or a verdict.
    CELL_EITHER, // It may be an answer or not, as "Lulu", "8D" and "7" may.
    CELL_OTHER,
} CellKind;

CellKind cell_kind(const char *cell);
// Whether the whole of it says that a board is unsolvable, in one of a few ways.
bool cell_is_verdict(const char *cell);
// Whether it is a time or a date.
bool cell_is_time(const char *cell);
// The first number of a short cell such as "7", "Q7" or "Page 7 of 30"; or else UNKNOWN.
int cell_number(const char *cell);

// A label or a heading with one of these says who.
#define NAME_WORDS "name surname nom nombre nome naam"
#define PUPIL_WORDS "pupil student"

// Whether it has one of these words, which are in lower case with spaces between them.
bool cell_mentions(const char *cell, const char *words);
// Whether it has words, and no others than these.
bool cell_has_only(const char *cell, const char *words);

#endif
