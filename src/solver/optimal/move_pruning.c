#include "move_pruning.h"

#include "fifteen/board/goal.h"

#include <stdlib.h>
#include <string.h>

// TRAIL_MOVES + 1 moves reach about 10,000 boards.
enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS };

typedef struct {
    uint64_t tiles;
    Trail trail;
    int blank;
} Walk;

typedef struct {
    uint64_t boards[SLOTS]; // This is a hash set. An empty slot is 0, which no board packs to.
    Walk queue[SLOTS];
} PruningSearch;

static bool is_new(PruningSearch *search, uint64_t tiles) {
    size_t slot = (size_t)(tiles * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    for (; search->boards[slot]; slot = (slot + 1) % SLOTS)
        if (search->boards[slot] == tiles)
            return false;
    search->boards[slot] = tiles;
    return true;
}

// Breadth-first search meets each board first by the run that is to be kept.
static void search_from(PruningSearch *search, const Board *start, uint8_t *worth_trying) {
    memset(search->boards, 0, sizeof search->boards);
    search->queue[0] = (Walk){packed_board(start), TRAIL_EMPTY, start->blank};
    is_new(search, search->queue[0].tiles);
    for (int next = 0, queued = 1; next < queued; next++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            Walk walk = search->queue[next];
            int cell = cell_neighbour(start->size, walk.blank, direction);
            if (cell == NO_CELL || !is_new(search, packed_slide(walk.tiles, cell, walk.blank)))
                continue;
            worth_trying[walk.trail] |= (uint8_t)(1 << direction);
            if (walk.trail < TRAIL_FULL)
                search->queue[queued++] = (Walk){packed_slide(walk.tiles, cell, walk.blank),
                                                 trail_extend(walk.trail, direction), cell};
        }
}

// A run is a detour only if it is one wherever the blank starts.
uint8_t *move_pruning_build(Size size) {
    PruningSearch *search = malloc(sizeof *search);
    uint8_t *worth_trying = search ? calloc(2, TRAIL_FULL) : NULL;
    for (int cell = 0; worth_trying && cell < size_cells(size); cell++) {
        Board start = goal_standard(size);
        board_swap(&start, start.blank, cell);
        search_from(search, &start, worth_trying);
    }
    free(search);
    return worth_trying;
}
