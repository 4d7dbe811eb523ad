// Moves as a player types them: directions, or the tiles to slide.
#ifndef FIFTEEN_TYPED_MOVES_H
#define FIFTEEN_TYPED_MOVES_H

#include "fifteen/board/moves.h"

// A tile's number, or a word for the blank.
bool typed_tile(const Board *board, const char *word, int *tile);
// DIRECTIONS if the word is none, in full or by its first letter.
Direction typed_direction(const char *word);
// Adds the blank's moves for a line such as "up left" or "15 right, 11 down", as far as they are
// possible on this board. Returns what stopped them, if anything did.
Message typed_moves(const char *line, const Board *board, Notation arrows, Moves *moves);

#endif
