// The fewest moves that bring a few tiles home, by breadth-first search over where they are.
#ifndef FIFTEEN_TILE_BFS_H
#define FIFTEEN_TILE_BFS_H

#include "fifteen/puzzle/moves.h"

enum { TILE_BFS_TILES_MAX = 4 };

typedef struct {
    const int *tiles;
    int count;
    int slack;       // how far from home a tile may end
    bool blank_home; // whether the blank must end in its corner
} TileTarget;

// Leaves the locked cells alone, adds to `moves` and moves the board along. The target must be
// possible, and takes cells^(count + 1) bytes. False if memory runs out.
bool tile_bfs(Board *board, const bool locked[CELLS_MAX], TileTarget target, Moves *moves);

#endif
