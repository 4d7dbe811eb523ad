// What one line of a text of several boards has, for telling where each board ends.
#ifndef FIFTEEN_GRID_LINE_H
#define FIFTEEN_GRID_LINE_H

#include "rows.h"

typedef enum {
    LINE_EMPTY,
    LINE_RULE,   // It has no field, as the rule of a table has none.
    LINE_TEXT,   // It has words or a comment, and no row.
    LINE_LABEL,  // It has a label or a size, which leads to what follows.
    LINE_NUMBER, // It has one number, such as a count.
    LINE_ROW,
} LineKind;

typedef struct {
    LineKind kind;
    Tally tally; // A sign or a word among the cells is counted as a 0.
    int cells;
    bool is_bare;       // It could be a size: it has digits, with an x or single spaces between.
    int number;         // This is set for LINE_NUMBER.
    bool has_start;     // Its cells come before any label of a goal.
    bool names_goal;    // It has a goal's name, after a label.
    bool leads_to_goal; // It has a label or a link that a goal's layout is to follow.
} GridLine;

GridLine grid_line_read(const char *text, size_t length);

#endif
