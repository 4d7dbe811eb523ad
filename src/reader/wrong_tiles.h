// What is wrong with rows that do not have each tile once.
#ifndef FIFTEEN_WRONG_TILES_H
#define FIFTEEN_WRONG_TILES_H

#include "fault.h"

// Names the cell that is no tile if there is one, and otherwise what is doubled and missing.
Fault wrong_tiles(Rows rows, Size size);
// The fault of a mark that stands where a number should.
Fault wrong_mark(Rows rows, Size size, const Field *mark);

#endif
