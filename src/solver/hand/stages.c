#include "fifteen/solver/stages.h"

#include "tile_bfs.h"

static void bring_home(Board *mapped, const bool locked[], const int *tiles, BfsTask task,
                       Moves *moves) {
    for (int i = 0; i < task.count; i++)
        task.targets[i] = (TileTarget){tiles[i], tiles[i] - 1};
    tile_bfs(mapped, locked, &task, moves);
}

// A stage is done in one search, and so in the fewest moves, where that search is small.
bool stages_is_shortest(StageOrder order, Size size, int index) {
    Stage stage = stage_get(order, size, index);
    return stage.kind == STAGE_LAST || stage.count == 2 ||
           (stage.count <= TILE_BFS_TILES_MAX && size_cells(size) <= 16);
}

// The last two tiles of a line can only go in together. They are first brought near, one at a
// time, which keeps the search for both small.
static void place_row_by_tile(Board *mapped, bool locked[], const Stage *stage, Moves *moves) {
    for (int i = 0; i < stage->count; i++) {
        bool is_of_pair = i >= stage->count - 2;
        BfsTask task = {.count = 1, .blank = NO_CELL, .slack = is_of_pair ? 2 : 0};
        bring_home(mapped, locked, &stage->tiles[i], task, moves);
        locked[stage->tiles[i] - 1] = !is_of_pair;
    }
    bring_home(mapped, locked, &stage->tiles[stage->count - 2],
               (BfsTask){.count = 2, .blank = NO_CELL}, moves);
}

static void finish_stage(StageOrder order, Board *mapped, int index, Moves *moves) {
    int cells = size_cells(mapped->size);
    Stage stage = stage_get(order, mapped->size, index);
    bool locked[CELLS_MAX] = {false};
    for (int tile = 1; tile < cells; tile++)
        locked[tile - 1] = stage_of_tile(order, mapped->size, tile) < index;
    // With one of the last three home, parity decides where the other two are.
    if (stage.kind == STAGE_LAST)
        bring_home(mapped, locked, stage.tiles, (BfsTask){.count = 1, .blank = cells - 1}, moves);
    else if (stages_is_shortest(order, mapped->size, index))
        bring_home(mapped, locked, stage.tiles, (BfsTask){.count = stage.count, .blank = NO_CELL},
                   moves);
    else
        place_row_by_tile(mapped, locked, &stage, moves);
}

// Plays on the real board what was found on the mapped one, and frees it.
static void take_moves(const GoalMap *map, Moves *found, Board *board, Moves *moves) {
    goal_map_moves(map, found);
    moves_play(found, found->count, board);
    moves_append(moves, found);
    moves_free(found);
}

void stages_finish(const GoalMap *map, int index, Board *board, Moves *moves) {
    Board mapped = goal_map_board(map, board);
    Moves found = {0};
    if (index < stage_current(map, board) || goal_map_is_arranged(map, &mapped))
        return;
    finish_stage(map->order, &mapped, index, &found);
    take_moves(map, &found, board, moves);
}

void stages_walk_home(const GoalMap *map, Board *board, Moves *moves) {
    Board mapped = goal_map_board(map, board);
    Moves found = {0};
    if (!goal_map_is_arranged(map, &mapped))
        return;
    goal_map_walk_home(map, &mapped, &found);
    take_moves(map, &found, board, moves);
}

void stages_solve(const GoalMap *map, Board *board, Moves *moves) {
    for (int index = 0; index < stage_count(board->size); index++)
        stages_finish(map, index, board, moves);
    stages_walk_home(map, board, moves);
}
