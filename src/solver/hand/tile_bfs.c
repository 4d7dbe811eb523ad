#include "tile_bfs.h"

#include <assert.h>
#include <stdlib.h>

// The cells of the task's tiles and of the blank.
typedef struct {
    uint8_t tiles[TILE_BFS_TILES_MAX];
    uint8_t blank;
} Places;

typedef struct {
    Size size;
    const BfsTask *task;
    int16_t open[CELLS_MAX][DIRECTIONS]; // A neighbour that is locked or missing is NO_CELL.
    bool accepts[TILE_BFS_TILES_MAX][CELLS_MAX];
    // At its index_of, each state has 1 + the move that got there, or 0 if it is not reached.
    uint8_t *arrival;
    Places *queue;
    int queued;
    int capacity;
} Bfs;

static size_t index_of(const Bfs *bfs, Places places) {
    size_t index = places.blank;
    for (int i = 0; i < bfs->task->count; i++)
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
    for (int i = 0; i < bfs->task->count; i++)
        if (!bfs->accepts[i][places.tiles[i]])
            return false;
    return bfs->task->blank == NO_CELL || places.blank == bfs->task->blank;
}

static void visit(Bfs *bfs, Places places, Direction direction) {
    uint8_t *arrival = &bfs->arrival[index_of(bfs, places)];
    if (!*arrival) {
        *arrival = (uint8_t)(1 + direction);
        APPEND(bfs->queue, bfs->queued, bfs->capacity, places);
    }
}

static void retrace(const Bfs *bfs, Places places, Board *board, Moves *moves) {
    Direction direction = bfs->arrival[index_of(bfs, places)] - 1U;
    Moves backwards = {0};
    for (; direction != DIRECTIONS; direction = bfs->arrival[index_of(bfs, places)] - 1U) {
        moves_add(&backwards, direction);
        places = after_move(bfs, places, direction_opposite(direction));
    }
    for (int i = backwards.count - 1; i >= 0; i--) {
        board_move(board, backwards.steps[i]);
        moves_add(moves, backwards.steps[i]);
    }
    moves_free(&backwards);
}

static bool explore(Bfs *bfs, Board *board, Moves *moves) {
    for (int next = 0, depth = 0, level_end = 1; next < bfs->queued; next++) {
        if (next == level_end) {
            level_end = bfs->queued;
            depth++;
            if (bfs->task->moves_max > 0 && depth > bfs->task->moves_max)
                break;
        }
        Places places = bfs->queue[next];
        if (is_done(bfs, places)) {
            retrace(bfs, places, board, moves);
            return true;
        }
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (bfs->open[places.blank][direction] != NO_CELL)
                visit(bfs, after_move(bfs, places, direction), direction);
    }
    return false;
}

bool tile_bfs(Board *board, const bool locked[CELLS_MAX], const BfsTask *task, Moves *moves) {
    assert(task->count <= TILE_BFS_TILES_MAX);
    Bfs bfs = {.size = board->size, .task = task};
    int cells = size_cells(board->size);
    for (int cell = 0; cell < cells; cell++) {
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(board->size, cell, direction);
            bfs.open[cell][direction] = (int16_t)(next == NO_CELL || locked[next] ? NO_CELL : next);
        }
        for (int i = 0; i < task->count; i++)
            bfs.accepts[i][cell] =
                cell_distance(board->size, cell, task->targets[i].cell) <= task->slack;
    }
    Places start = {.blank = (uint8_t)board->blank};
    size_t states = (size_t)cells;
    for (int i = 0; i < task->count; i++) {
        start.tiles[i] = (uint8_t)board_find(board, task->targets[i].tile);
        states *= (size_t)cells;
    }
    bfs.arrival = memory_allocate(states, 1);
    visit(&bfs, start, DIRECTIONS);
    bool is_found = explore(&bfs, board, moves);
    free(bfs.arrival);
    free(bfs.queue);
    return is_found;
}
