// A strict parser for the layouts that programs write: bare numbers with one kind of separator,
// perhaps with slashes or square brackets round the rows. It gives what the full reader would, and
// sooner.
#ifndef FIFTEEN_BARE_LAYOUT_H
#define FIFTEEN_BARE_LAYOUT_H

#include "fifteen/board/board.h"

// False for any other text, which may still be a layout.
bool bare_layout_read(const char *text, size_t length, Size wanted, Board *board);

#endif
