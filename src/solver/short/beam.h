// Beam search: a breadth-first search that keeps only the best-looking positions of each depth.
// It finds short solutions on boards that are too large for a proof, but it can fail.
#ifndef FIFTEEN_BEAM_H
#define FIFTEEN_BEAM_H

#include "solver/search.h"

#include "fifteen/board/moves.h"

// The width that takes about a fifth of a second on this board.
int beam_default_width(const Board *board, const Board *goal);

// Looks for a solution of fewer than `length_limit` moves, which replaces `moves`. It keeps up to
// `width` positions, and fewer where that would overrun the search's deadline. The board is not
// its goal. SOLVE_STOPPED means that it was cancelled, or found none.
SolveStatus beam_solve(const Board *board, const Board *goal, int width, int length_limit,
                       Search *search, Moves *moves);

#endif
