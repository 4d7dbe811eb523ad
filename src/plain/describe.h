// A board in words that read well aloud.
#ifndef FIFTEEN_DESCRIBE_H
#define FIFTEEN_DESCRIBE_H

#include "fifteen/board/board.h"

// "Row 2: 5, 6, gap, 8."
void describe_row(const Board *board, int row, Text *text);
void describe_board(const Board *board, Text *text);
// "row 2, column 3".
Message describe_cell(Size size, int cell);

#endif
