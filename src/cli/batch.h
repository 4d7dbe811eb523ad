// Many boards in, and one answer a line out: a board a line with --batch, or a grid with --grids.
#ifndef FIFTEEN_BATCH_H
#define FIFTEEN_BATCH_H

#include "questions.h"

// Returns the highest status met.
Status batch_answer(const Options *options, Answerer answer, void *context);

#endif
