// The board that a text comes nearest to, for saying what is wrong and for showing it as it is
// typed.
#ifndef FIFTEEN_NEAREST_H
#define FIFTEEN_NEAREST_H

#include "cells.h"

#include "fifteen/reader/layout_result.h"

// The longest stretch of rows that are mostly cells. Free the items of `cells`.
typedef struct {
    Tokens cells;
    Run rows[2 * SIDE_MAX]; // a list is one row
    int row_count;
    int count; // of cells
} Nearest;

// Looks among the tokens that are not used.
Nearest nearest_find(const Tokens *tokens);
// Says why those tokens make no board of this size, which may be ANY_SIZE. Returns false.
bool nearest_explain(const Tokens *tokens, Size size, LayoutResult *result);

#endif
