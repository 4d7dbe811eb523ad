// A layout half read: its values in rows, not yet known to make a board.
//
// scan.c finds the values in the text, shape.c makes a rectangle of them, with gaps.c to place a
// blank that was not written, and fill.c checks that it holds each tile once. readings.c does that
// in each way that the text could be meant.
#ifndef FIFTEEN_DRAFT_H
#define FIFTEEN_DRAFT_H

#include "tokenize.h"

#include "fifteen/reader/layout_result.h"

enum { VALUES_MAX = 2 * CELLS_MAX + 4 }; // room to notice a second layout

// The ways to scan a text. Each but the first differs from it by one rule.
typedef enum {
    DIALECT_USUAL,
    DIALECT_HEX,     // the letters a to f are tiles
    DIALECT_REMARKS, // a line that starts with cells is a row, whatever follows them
    DIALECT_FIELDS,  // a label and one token, as in "nodes: 120", is no row
    DIALECT_AXES,    // the rows, and perhaps the columns, are numbered
    DIALECTS
} Dialect;

typedef struct {
    int number;
    Span text;   // bytes of the layout, for messages
    Span column; // characters of its line, for finding a gap
    int field;   // how many delimiters come before it in its row
    int line;
} Value;

typedef struct {
    Span values;
    int delimiters;
    bool ruled; // it has a table's uprights, so an empty field at its edge is only the border
} Row;

enum { LEADING_TOKENS = SIDE_MAX + 1 }; // a row, perhaps after a label

// A part of the text that was passed over, and might yet be part of a board.
typedef struct {
    Span text;
    uint64_t numbers[2];  // a set
    uint16_t hexadecimal; // likewise, the digits of tokens that could be packed or hexadecimal
    int tokens;
    int16_t leading[LEADING_TOKENS]; // the values of its first tokens
    bool follows_cells;
    bool is_comment;
    bool is_remark;  // after a row
    bool is_garbled; // it has digits and no words
} Skipped;

enum { SKIPPED_MAX = 2 * SIDE_MAX + 4 };

typedef struct {
    const char *text;
    Dialect dialect;
    Value values[VALUES_MAX];
    int count;
    bool overflowed;
    Row rows[VALUES_MAX];
    int row_count;
    int labelled_lines;           // of cells, as in "row: 1 2 3"
    Size stated;                  // by the text itself, or ANY_SIZE; a side may be 0
    Size mentioned;               // in a title or a comment, or ANY_SIZE
    Span first_words;             // that were passed over
    Skipped skipped[SKIPPED_MAX]; // those with numbers in them; the last gathers any more
    int skipped_count;
    bool is_blank_inferred;
} Draft;

// `length` is at most LAYOUT_BYTES_MAX. False if memory runs out.
bool scan_values(const char *text, size_t length, Dialect dialect, Draft *draft);
// Settles the size and puts in a blank that was not written. Then `values` are the cells.
bool shape_values(Draft *draft, Size wanted, Size *size, LayoutResult *result);
// Makes the board, or says what is wrong with the values.
bool fill_board(Draft *draft, Size wanted, LayoutResult *result);

// Each puts the blank into a draft that lacks only that, or else returns false. It sets the error
// only if the place is in doubt.
bool gaps_fill_list(Draft *draft, LayoutResult *result);
bool gaps_fill_row(Draft *draft, int row, int width, LayoutResult *result);
// Where a list has its one empty field or line: an index, or -1.
int gaps_hole_in_list(const Draft *draft);

// Keeps track of text that is no part of a row.
void skipped_note(Draft *draft, const FoldedLine *line, Span columns, Skipped kind);
// Refuses a board that the skipped text could be more of.
bool skipped_check(const Draft *draft, LayoutResult *result);

// Whether the values are one list and not rows.
bool draft_is_flat(const Draft *draft);
int draft_occurrences(const Draft *draft, int number);
int draft_widest_row(const Draft *draft);
void draft_remove_value(Draft *draft, int index);
Message draft_excerpt(const Draft *draft, Span bytes);

#endif
