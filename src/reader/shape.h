// The size of one board, from its rows or from the length of its list.
#ifndef FIFTEEN_SHAPE_H
#define FIFTEEN_SHAPE_H

#include "arrange.h"
#include "fault.h"

// Turns a list whose delimiters show its rows into those rows, and a list that is wrapped over
// uneven lines into one row.
void shape_rows(Draft *draft);
// A list is square, unless one side or both are `wanted`. A side that is not wanted is 0.
bool shape_size(Draft *draft, Size wanted, Size *size, Fault *fault);

#endif
