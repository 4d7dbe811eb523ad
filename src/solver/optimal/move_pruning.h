// Runs of moves that a search can skip, because a shorter run, or one as short that comes earlier
// in the order of Direction, has the same effect. Undoing a move is the simplest. The idea is
// Taylor and Korf's.
#ifndef FIFTEEN_MOVE_PRUNING_H
#define FIFTEEN_MOVE_PRUNING_H

#include "fifteen/board/board.h"

// The last few moves, two bits each, below a leading 1.
typedef uint32_t Trail;

enum { TRAIL_EMPTY = 1, TRAIL_MOVES = 10, TRAIL_FULL = 1 << 2 * TRAIL_MOVES };

// For each trail, the set of directions worth trying next. The caller frees it; NULL if memory
// runs out.
uint8_t *move_pruning_build(Size size);

static inline Trail trail_extend(Trail trail, Direction direction) {
    Trail longer = trail << 2 | direction;
    return longer < 2 * TRAIL_FULL ? longer : (longer & (TRAIL_FULL - 1)) | TRAIL_FULL;
}

// A small board in one word, four bits a cell.
static inline uint64_t packed_board(const Board *board) {
    uint64_t tiles = 0;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        tiles |= (uint64_t)board->tiles[cell] << 4 * cell;
    return tiles;
}

static inline uint64_t packed_tile(uint64_t tiles, int cell) {
    return tiles >> 4 * cell & 15;
}

static inline uint64_t packed_slide(uint64_t tiles, int from, int to) {
    uint64_t tile = packed_tile(tiles, from);
    return tiles ^ tile << 4 * from ^ tile << 4 * to;
}

#endif
