// Scrambles made of random valid moves. A seed gives the same board on every machine and in every
// release, so nothing here may change how it draws numbers.
#ifndef FIFTEEN_SCRAMBLE_H
#define FIFTEEN_SCRAMBLE_H

#include "fifteen/base/random.h"
#include "fifteen/board/moves.h"

enum { SCRAMBLE_FULL = 0 };

// Scrambles the goal with `length` moves, none undoing the one before, or with
// SCRAMBLE_FULL until every unsolved, solvable board is equally likely. Never gives the goal
// itself. Replaces `moves` with the way there.
bool scramble(const Board *goal, int length, Random *random, Board *board, Moves *moves,
              Message *error);

// Tiles dropped in at random, as from a bag: unsolvable half the time.
Board scramble_by_dropping(Size size, Random *random);

#endif
