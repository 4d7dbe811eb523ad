// The fewest moves that bring a few tiles to their targets, by breadth-first search over where
// those tiles and the blank are. The other tiles are not told apart, which keeps the search small.
#ifndef FIFTEEN_TILE_BFS_H
#define FIFTEEN_TILE_BFS_H

#include "fifteen/board/stage.h"

enum { TILE_BFS_TILES_MAX = 4 };

typedef struct {
    TileTarget targets[TILE_BFS_TILES_MAX];
    int count;
    int blank;     // The blank must end in this cell, unless it is NO_CELL.
    int slack;     // A tile may end this far from its target.
    int moves_max; // 0 means that there is no limit.
} BfsTask;

// Leaves the locked cells alone. Returns whether there is a way, and if so adds it to `moves` and
// moves the board along. Takes cells^(count + 1) bytes.
bool tile_bfs(Board *board, const bool locked[CELLS_MAX], const BfsTask *task, Moves *moves);

#endif
