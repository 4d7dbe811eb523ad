#include "tile_bfs.h"

#include <stdlib.h>

// The cells of the target's tiles and of the blank.
typedef struct {
    uint8_t tiles[TILE_BFS_TILES_MAX];
    uint8_t blank;
} Places;

typedef struct {
    Size size;
    TileTarget target;
    int16_t open[CELLS_MAX][DIRECTIONS]; // the unlocked neighbours, else NO_CELL
    bool accepts[TILE_BFS_TILES_MAX][CELLS_MAX];
    uint8_t *arrival; // by index: 0 if not reached, else 1 + the move that got there
    Places *queue;
    int queued;
    int capacity;
} Bfs;

static size_t index_of(const Bfs *bfs, Places places) {
    size_t index = places.blank;
    for (int i = 0; i < bfs->target.count; i++)
        index = index * (size_t)(bfs->size.width * bfs->size.height) + places.tiles[i];
    return index;
}

static Places after_move(const Bfs *bfs, Places places, Direction direction) {
    uint8_t next = (uint8_t)bfs->open[places.blank][direction];
    for (int i = 0; i < TILE_BFS_TILES_MAX; i++)
        places.tiles[i] = places.tiles[i] == next ? places.blank : places.tiles[i];
    places.blank = next;
    return places;
}

static bool is_done(const Bfs *bfs, Places places) {
    for (int i = 0; i < bfs->target.count; i++)
        if (!bfs->accepts[i][places.tiles[i]])
            return false;
    return !bfs->target.blank_home || places.blank == size_cells(bfs->size) - 1;
}

static bool visit(Bfs *bfs, Places places, Direction direction) {
    uint8_t *arrival = &bfs->arrival[index_of(bfs, places)];
    if (*arrival)
        return true;
    if (bfs->queued == bfs->capacity) {
        bfs->capacity = 2 * bfs->capacity + 1024;
        Places *queue = realloc(bfs->queue, (size_t)bfs->capacity * sizeof *queue);
        if (!queue)
            return false;
        bfs->queue = queue;
    }
    *arrival = (uint8_t)(1 + direction);
    bfs->queue[bfs->queued++] = places;
    return true;
}

static bool retrace(const Bfs *bfs, Places places, Board *board, Moves *moves) {
    Moves backwards = {0};
    bool ok = true;
    Direction direction;
    while (ok && (direction = bfs->arrival[index_of(bfs, places)] - 1U) != DIRECTIONS) {
        ok = moves_add(&backwards, direction);
        places = after_move(bfs, places, direction_opposite(direction));
    }
    for (int i = backwards.count - 1; ok && i >= 0; i--)
        ok = board_move(board, backwards.steps[i]) && moves_add(moves, backwards.steps[i]);
    moves_free(&backwards);
    return ok;
}

static bool explore(Bfs *bfs, Board *board, Moves *moves) {
    for (int next = 0; next < bfs->queued; next++) {
        Places places = bfs->queue[next];
        if (is_done(bfs, places))
            return retrace(bfs, places, board, moves);
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (bfs->open[places.blank][direction] != NO_CELL &&
                !visit(bfs, after_move(bfs, places, direction), direction))
                return false;
    }
    return false;
}

bool tile_bfs(Board *board, const bool locked[CELLS_MAX], TileTarget target, Moves *moves) {
    Bfs bfs = {.size = board->size, .target = target};
    int cells = size_cells(board->size);
    for (int cell = 0; cell < cells; cell++) {
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(board->size, cell, direction);
            bfs.open[cell][direction] = (int16_t)(next == NO_CELL || locked[next] ? NO_CELL : next);
        }
        for (int i = 0; i < target.count; i++)
            bfs.accepts[i][cell] =
                cell_distance(board->size, cell, target.tiles[i] - 1) <= target.slack;
    }
    Places start = {.blank = (uint8_t)board->blank};
    size_t states = (size_t)cells;
    for (int i = 0; i < target.count; i++) {
        start.tiles[i] = (uint8_t)board_find(board, target.tiles[i]);
        states *= (size_t)cells;
    }
    bfs.arrival = calloc(states, 1);
    bool ok = bfs.arrival && visit(&bfs, start, DIRECTIONS) && explore(&bfs, board, moves);
    free(bfs.arrival);
    free(bfs.queue);
    return ok;
}
