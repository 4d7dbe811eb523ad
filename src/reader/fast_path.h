// A short cut for the layouts that batches and the history hold by the million.
#ifndef FIFTEEN_FAST_PATH_H
#define FIFTEEN_FAST_PATH_H

#include "fifteen/board/board.h"

#include <stddef.h>

// Reads each tile once, as a bare number, with one space, comma or tab between them and perhaps /
// between rows. Anything else, right or wrong, is left to the general reader.
bool fast_path_read(const char *text, size_t length, Size wanted, Board *board);

#endif
