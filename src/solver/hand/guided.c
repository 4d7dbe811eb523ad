#include "fifteen/solver/guided.h"

#include "tile_bfs.h"

// A stage is done in one search, and so in the fewest moves, where that search is small.
static bool fits_one_search(Size size, const Stage *stage) {
    return stage->count == 2 || (stage->count <= TILE_BFS_TILES_MAX && size_cells(size) <= 16);
}

// The last two tiles of a row can only go in together. They are first brought near, one at a
// time, which keeps the search for both small.
static bool place_row_by_tile(Board *board, bool locked[], const Stage *stage, Moves *moves) {
    for (int i = 0; i < stage->count; i++) {
        bool is_of_pair = i >= stage->count - 2;
        TileTarget target = {.tiles = &stage->tiles[i], .count = 1, .slack = is_of_pair ? 2 : 0};
        if (!tile_bfs(board, locked, target, moves))
            return false;
        locked[stage->tiles[i] - 1] = !is_of_pair;
    }
    return tile_bfs(board, locked,
                    (TileTarget){.tiles = &stage->tiles[stage->count - 2], .count = 2}, moves);
}

static bool finish_stage(Board *board, bool locked[], const Stage *stage, Moves *moves) {
    // With one of the last three home, parity decides where the other two are.
    if (stage->kind == STAGE_LAST)
        return tile_bfs(board, locked,
                        (TileTarget){.tiles = stage->tiles, .count = 1, .blank_home = true}, moves);
    if (fits_one_search(board->size, stage))
        return tile_bfs(board, locked, (TileTarget){.tiles = stage->tiles, .count = stage->count},
                        moves);
    return place_row_by_tile(board, locked, stage, moves);
}

bool guided_solve(Board *board, int last, Moves *moves) {
    bool locked[CELLS_MAX] = {false};
    for (int index = 0; index <= last; index++) {
        Stage stage = stage_get(board->size, index);
        if (index >= stage_current(board) && !finish_stage(board, locked, &stage, moves))
            return false;
        for (int i = 0; i < stage.count; i++)
            locked[stage.tiles[i] - 1] = true;
    }
    return true;
}
