// Having a command answer each board that it is given, whether one or many.
#ifndef FIFTEEN_ANSWERS_H
#define FIFTEEN_ANSWERS_H

#include "board_input.h"

#define LAYOUT_OPTIONS (OPTION(SIZE) | OPTION(GOAL) | OPTION(FILE) | OPTION(BATCH) | OPTION(GRIDS))

// Returns the highest status met.
Status answers_give(const Options *options, Answerer answer, void *context);

#endif
