// A solve as another tool gives it: a layout, and the moves that were made on it.
#ifndef FIFTEEN_SOLVE_TEXT_H
#define FIFTEEN_SOLVE_TEXT_H

#include "fifteen/board/moves.h"
#include "fifteen/reader/layout.h"

// Finds where the layout ends and the moves start. Sets `layout`, and the place and length of the
// moves' text. False if the text is not a layout followed by moves.
bool solve_text_split(const char *text, LayoutOptions options, LayoutResult *layout,
                      const char **moves, size_t *length);
// The same for a text that is known to be a solve, whose moves may be in any form if they start a
// line. If they cannot be read, they are still split off, so that the error can be about them.
bool solve_text_split_any(const char *text, LayoutOptions options, LayoutResult *layout,
                          const char **moves, size_t *length);
// Reads moves in whichever notation reaches the goal, or else in whichever is possible; blank
// notation comes first. `moves` is empty. Returns the notation, or NOTATIONS with an error.
Notation solve_text_read_moves(const char *text, size_t length, const LayoutResult *layout,
                               Moves *moves, Message *error);

#endif
