// What the readers make of a text, in one line, so that a table can give the whole result.
#ifndef TESTS_READINGS_H
#define TESTS_READINGS_H

#include "check.h"

typedef struct {
    const char *text;
    const char *result;
} Case;

typedef Message (*Reader)(const char *text);

#define assert_cases(reader, cases) assert_each_case(reader, cases, COUNT_OF(cases))
void assert_each_case(Reader reader, const Case *cases, int count);

// The board, then any goal after "to", then any note in brackets; or else the error.
Message as_layout(const char *text);
// The same with --goal second.
Message as_two_layouts(const char *text);
// Each board, or the line of its error, and then any count that the text starts with.
Message as_grids(const char *text);
// The moves of an answer for ANSWERED_BOARD, and any remark in brackets; or else the error.
Message as_answer(const char *text);
// The layout of a solve and then its moves, or else the error.
Message as_solve(const char *text);

// The blank's moves as letters. It frees the moves.
Message take_letters(Moves *moves);

// Its one shortest solution is RDR, which slides 4, 5 and 8.
#define ANSWERED_BOARD "1 2 3/0 4 6/7 5 8"

#endif
