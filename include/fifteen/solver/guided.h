// Solutions by the hand method, for every size.
#ifndef FIFTEEN_GUIDED_H
#define FIFTEEN_GUIDED_H

#include "fifteen/puzzle/moves.h"
#include "fifteen/puzzle/stage.h"

// Adds the moves that finish the stages up to and including `last`. When the last stage of an
// unsolvable board is finished, the two tiles beside the blank are in each other's places.
// Moves the board along. False if memory runs out.
bool guided_solve(Board *board, int last, Moves *moves);

#endif
