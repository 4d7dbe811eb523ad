// Where the blank is, when a board has no cell for it.
#ifndef FIFTEEN_HOLES_H
#define FIFTEEN_HOLES_H

#include "cells.h"

typedef struct {
    int index;           // in the row or the list; UNKNOWN if the text does not show it
    const Token *mark;   // the symbol that stands there, or NULL
    bool is_left_out;    // nothing shows it, so it is last
    bool is_empty_field; // which needs no note
} Hole;

// Among rows that are all full but `rows[short_row]`, which lacks one cell. `breaks` end the rows.
Hole hole_in_rows(const Tokens *tokens, const Run *rows, int count, int short_row, unsigned breaks);
// In a list that lacks one cell, of a board this wide.
Hole hole_in_list(const Run *list, int width);

#endif
