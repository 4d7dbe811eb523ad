// Moves as people write them. docs/layouts.md has the forms.
#ifndef FIFTEEN_MOVE_TEXT_H
#define FIFTEEN_MOVE_TEXT_H

#include "fifteen/puzzle/moves.h"

// Adds the moves in `text`: letters of either case or arrows, each with an optional count.
bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error);

#endif
