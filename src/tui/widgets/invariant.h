// The live panel of test 1, in play and in the lessons.
#ifndef FIFTEEN_INVARIANT_H
#define FIFTEEN_INVARIANT_H

#include "fifteen/base/text.h"
#include "fifteen/puzzle/board.h"

void invariant_write(const Board *board, Text *text);
// The same for a narrow window.
Message invariant_line(const Board *board);

#endif
