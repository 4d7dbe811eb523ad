// What a worksheet and its key say, in text and in HTML alike. None of it has a <, a > or an &.
#ifndef FIFTEEN_SHEET_WORDS_H
#define FIFTEEN_SHEET_WORDS_H

#include "fifteen/classroom/worksheet.h"

#define SHEET_TITLE "Sliding puzzles"
#define KEY_COUNTS_WORDS                                                                           \
    "A tile's count is of the later, smaller tiles. Their sum is the inversions."

// Pages count from 1.
int sheet_first_number(const Worksheet *sheet, int page);
// Empty for the standard goal.
Message sheet_goal_words(const Worksheet *sheet);
// Empty for a sheet of one page.
Message sheet_page_words(const Worksheet *sheet, int page);
void sheet_add_instructions(const Worksheet *sheet, Text *text);
Message sheet_seed_words(const Worksheet *sheet);

Message key_title(const Worksheet *sheet, int page);
// Adds the counts, the verdict and any solution, each on a line that starts with `indent`.
void key_add_working(const Worksheet *sheet, const Board *board, Solver *solver, const char *indent,
                     Text *text);

#endif
