// Beam search: a breadth-first search that keeps only the best-looking positions of each depth.
// It finds short solutions on boards that are too large for a proof, but it can fail.
#ifndef FIFTEEN_BEAM_H
#define FIFTEEN_BEAM_H

#include "solver/search.h"
#include "weights.h"

#include "fifteen/board/moves.h"

// All the beams of one board may take this much memory at once.
enum { BEAM_BYTES_MAX = 272 << 20 };

// The width that takes about a fifth of a second on this board.
int beam_default_width(const Board *board, const Board *goal);

typedef struct {
    const Weights *weights;
    // Each depth keeps this many positions: at least 64, and fewer if time or memory demands.
    int width;
    // A solution must be shorter than this.
    int length_limit;
    // The search takes at most this much memory.
    size_t bytes_max;
} BeamOptions;

// Looks for a solution, which replaces `moves`. Without a deadline, it is the same with any number
// of threads. The board is not its goal. SOLVE_STOPPED means that it was cancelled, or found none.
SolveStatus beam_solve(const Board *board, const Board *goal, BeamOptions options, Search *search,
                       Moves *moves);

#endif
