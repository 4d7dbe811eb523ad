// Scrambles whose shortest solution has an exact length.
#ifndef FIFTEEN_DISTANCE_H
#define FIFTEEN_DISTANCE_H

#include "fifteen/base/random.h"
#include "fifteen/solver/solver.h"

// Sets `board`, and replaces `moves` with a shortest way there from the goal. With `blank_home` the
// blank ends where it began. It gives up after a fixed effort, so a seed gives the same board, or
// the same refusal, on every machine.
bool distance_scramble(Solver *solver, const Board *goal, int distance, bool blank_home,
                       Random *random, Board *board, Moves *moves, Message *error);

#endif
