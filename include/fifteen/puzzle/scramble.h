// Scrambles made of random valid moves. A seed gives the same board on every machine and in every
// release, so nothing here may change how it draws numbers.
#ifndef FIFTEEN_SCRAMBLE_H
#define FIFTEEN_SCRAMBLE_H

#include "fifteen/puzzle/moves.h"

// Start from {seed}.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
// Uniform over 0 to limit - 1.
int random_below(Random *random, int limit);

enum { SCRAMBLE_FULL = 0 };

// Scrambles the solved board with `length` moves, none undoing the one before, or with
// SCRAMBLE_FULL until every unsolved, solvable board is equally likely. Never gives the solved
// board. Replaces `moves` with the way there.
bool scramble(Size size, int length, Random *random, Board *board, Moves *moves, Message *error);

// Tiles dropped in at random, as from a bag: unsolvable half the time.
Board scramble_by_dropping(Size size, Random *random);

#endif
