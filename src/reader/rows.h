// Rows of cells, and what can be counted in them.
#ifndef FIFTEEN_ROWS_H
#define FIFTEEN_ROWS_H

#include "field.h"

#include "fifteen/board/board.h"

typedef struct {
    Span *items;
    int count;
} Rows;

// Everything from their first cell to their last. There must be a row.
Span rows_span(Rows rows);
// The most numbers that any row has.
int rows_width(Rows rows);

enum { TILES_MIN = SIDE_MIN * SIDE_MIN - 1 };

// How often each number that could be a tile occurs. Start from {0}.
typedef struct {
    int of[CELLS_MAX + 1];
    int numbers;  // This counts larger numbers too.
    int distinct; // This does not count 0.
} Tally;

void tally_add(Tally *tally, Span row);
Tally tally_of(Rows rows);
// How many boards the numbers come from. Each board has each tile once, so this is how often most
// tiles occur.
int tally_boards(const Tally *tally);
// Whether it has every tile up to the highest, and enough of them for a board.
bool tally_is_whole(const Tally *tally);
// How many of the row's numbers were counted already.
int tally_repeats(const Tally *tally, Span row);

bool could_be_tile(const Field *field);
// How many of the fields are numbers no higher than this.
int count_tiles(Span fields, int highest);

#endif
