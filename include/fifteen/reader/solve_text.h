// A solve as another tool gives it: a layout, and the moves that were made on it.
#ifndef FIFTEEN_SOLVE_TEXT_H
#define FIFTEEN_SOLVE_TEXT_H

#include "fifteen/board/moves.h"
#include "fifteen/reader/layout.h"

// Reads the start and any goal into `layout`, and adds the rest of the text to `moves`, if there
// is any.
bool solve_text_split(const char *text, size_t length, LayoutOptions options, LayoutResult *layout,
                      Text *moves);
// Reads moves in whichever notation reaches the goal, or else in whichever is possible; blank
// notation comes first. `moves` is empty. Returns the notation, or NOTATIONS if there is none.
// `remark` is as for moves_read_answer.
Notation solve_text_read_moves(const Text *text, const LayoutResult *layout, Moves *moves,
                               Message *remark);

#endif
