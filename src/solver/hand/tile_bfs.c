#include "tile_bfs.h"

#include <stdlib.h>

// The cells of the errand's tiles and of the blank.
typedef struct {
    uint8_t tiles[ROUTE_TILES_MAX];
    uint8_t blank;
} Places;

typedef struct {
    Size size;
    Errand errand;
    int16_t open[CELLS_MAX][DIRECTIONS]; // the unlocked neighbours, else NO_CELL
    bool accepts[ROUTE_TILES_MAX][CELLS_MAX];
    uint8_t *arrival; // by index: 0 if not reached, else 1 + the move that got there
    Places *queue;
    int queued;
    int capacity;
} Maze;

static size_t index_of(const Maze *maze, Places places) {
    size_t index = places.blank;
    for (int i = 0; i < maze->errand.count; i++)
        index = index * (size_t)(maze->size.width * maze->size.height) + places.tiles[i];
    return index;
}

static Places after_move(const Maze *maze, Places places, Direction direction) {
    uint8_t next = (uint8_t)maze->open[places.blank][direction];
    for (int i = 0; i < ROUTE_TILES_MAX; i++)
        places.tiles[i] = places.tiles[i] == next ? places.blank : places.tiles[i];
    places.blank = next;
    return places;
}

static bool is_done(const Maze *maze, Places places) {
    for (int i = 0; i < maze->errand.count; i++)
        if (!maze->accepts[i][places.tiles[i]])
            return false;
    return !maze->errand.blank_home || places.blank == size_cells(maze->size) - 1;
}

static bool visit(Maze *maze, Places places, Direction direction) {
    uint8_t *arrival = &maze->arrival[index_of(maze, places)];
    if (*arrival)
        return true;
    if (maze->queued == maze->capacity) {
        maze->capacity = 2 * maze->capacity + 1024;
        Places *queue = realloc(maze->queue, (size_t)maze->capacity * sizeof *queue);
        if (!queue)
            return false;
        maze->queue = queue;
    }
    *arrival = (uint8_t)(1 + direction);
    maze->queue[maze->queued++] = places;
    return true;
}

static bool retrace(const Maze *maze, Places places, Board *board, Moves *moves) {
    Moves backwards = {0};
    bool ok = true;
    Direction direction;
    while (ok && (direction = maze->arrival[index_of(maze, places)] - 1U) != DIRECTIONS) {
        ok = moves_add(&backwards, direction);
        places = after_move(maze, places, direction_opposite(direction));
    }
    for (int i = backwards.count - 1; ok && i >= 0; i--)
        ok = board_move(board, backwards.steps[i]) && moves_add(moves, backwards.steps[i]);
    moves_free(&backwards);
    return ok;
}

static bool explore(Maze *maze, Board *board, Moves *moves) {
    for (int next = 0; next < maze->queued; next++) {
        Places places = maze->queue[next];
        if (is_done(maze, places))
            return retrace(maze, places, board, moves);
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (maze->open[places.blank][direction] != NO_CELL &&
                !visit(maze, after_move(maze, places, direction), direction))
                return false;
    }
    return false;
}

bool route(Board *board, const bool locked[CELLS_MAX], Errand errand, Moves *moves) {
    Maze maze = {.size = board->size, .errand = errand};
    int cells = size_cells(board->size);
    for (int cell = 0; cell < cells; cell++) {
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(board->size, cell, direction);
            maze.open[cell][direction] =
                (int16_t)(next == NO_CELL || locked[next] ? NO_CELL : next);
        }
        for (int i = 0; i < errand.count; i++)
            maze.accepts[i][cell] =
                cell_distance(board->size, cell, errand.tiles[i] - 1) <= errand.slack;
    }
    Places start = {.blank = (uint8_t)board->blank};
    size_t states = (size_t)cells;
    for (int i = 0; i < errand.count; i++) {
        start.tiles[i] = (uint8_t)board_find(board, errand.tiles[i]);
        states *= (size_t)cells;
    }
    maze.arrival = calloc(states, 1);
    bool ok = maze.arrival && visit(&maze, start, DIRECTIONS) && explore(&maze, board, moves);
    free(maze.arrival);
    free(maze.queue);
    return ok;
}
