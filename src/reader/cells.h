// The tokens that could be cells, and the runs that they form between prose and breaks.
#ifndef FIFTEEN_CELLS_H
#define FIFTEEN_CELLS_H

#include "lexer.h"

#include <stdbool.h>

// The ways to see the same tokens, as a set. They combine freely.
typedef enum {
    VIEW_USUAL = 0,
    VIEW_PACKED = 1 << 0, // each character is a cell, and a to f are 10 to 15
    VIEW_HASH = 1 << 1,   // a # is a cell, and starts no comment
    VIEW_TYPOS = 1 << 2,  // one word among numbers is a mistyped cell
} View;

// Prose, and any token that is used, becomes BREAK_WORDS. The caller frees the items.
Tokens cells_of(const Tokens *tokens, unsigned view);

// Cells with none of some breaks between them. A symbol at either end may be a bullet or the start
// of a remark, so it is kept apart.
typedef struct {
    const Token *cells;
    int count;
    const Token *lead; // the symbol just before them, or NULL
    const Token *trail;
    bool follows_words; // on its line
} Run;

// Takes the next run from cell `*at` on that has a number in it. False if there is none.
bool run_next(const Tokens *cells, unsigned breaks, int *at, Run *run);
// The same cells, with the symbols at its ends.
Run run_widened(Run run);

#endif
