// A short cut for the layouts that programs write: bare numbers with one kind of separator, perhaps
// with slashes or square brackets round the rows. It gives what the full reader would.
#ifndef FIFTEEN_FAST_PATH_H
#define FIFTEEN_FAST_PATH_H

#include "fifteen/board/board.h"

// False for any other text, which may still be a layout.
bool fast_path_read(const char *text, size_t length, Size wanted, Board *board);

#endif
