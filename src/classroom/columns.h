// Which columns of a table hold answers. The cells say so, since headings are free text in any
// language.
#ifndef FIFTEEN_COLUMNS_H
#define FIFTEEN_COLUMNS_H

#include "fifteen/classroom/csv.h"
#include "fifteen/classroom/paper.h"

enum { COLUMNS_MAX = 1000 };

// Rows and columns count from 0, and are UNKNOWN where there is none.
typedef struct {
    int heading_row;
    bool has_plain_heading; // Its cells number the boards, or name a column of their numbers.
    int first_row;          // This is the first that is a pupil's.
    int width;
    int longest_row; // A row with more cells than this has a stray separator.
    bool holds_answers[COLUMNS_MAX];
    int numbers[COLUMNS_MAX]; // Each column of answers is for this place or board.
    int answer_count;
    int board_column; // With one of these, each answer has a row to itself.
    int page_column;
} Columns;

bool columns_find(const Table *table, const Paper *paper, Columns *columns, Message *error);
// Empty if the table has no heading.
const char *columns_heading(const Columns *columns, const Table *table, int column);
// "column C", "columns C to F" or "columns C, E and G".
Message columns_of_answers(const Columns *columns);

#endif
