#include "move_pruning.h"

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
    uint64_t boards[SLOTS]; // a hash set; no board packs to 0
    Walk queue[SLOTS];
} Survey;

static bool is_new(Survey *survey, uint64_t tiles) {
    size_t slot = (size_t)(tiles * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    for (; survey->boards[slot]; slot = (slot + 1) % SLOTS)
        if (survey->boards[slot] == tiles)
            return false;
    survey->boards[slot] = tiles;
    return true;
}

// Breadth-first search meets each board first by the run that is to be kept.
static void survey_from(Survey *survey, const Board *start, uint8_t *worth_trying) {
    memset(survey->boards, 0, sizeof survey->boards);
    survey->queue[0] = (Walk){packed_board(start), TRAIL_EMPTY, start->blank};
    is_new(survey, survey->queue[0].tiles);
    for (int next = 0, queued = 1; next < queued; next++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            Walk walk = survey->queue[next];
            int cell = cell_neighbour(start->size, walk.blank, direction);
            if (cell == NO_CELL || !is_new(survey, packed_slide(walk.tiles, cell, walk.blank)))
                continue;
            worth_trying[walk.trail] |= (uint8_t)(1 << direction);
            if (walk.trail < TRAIL_FULL)
                survey->queue[queued++] = (Walk){packed_slide(walk.tiles, cell, walk.blank),
                                                 trail_extend(walk.trail, direction), cell};
        }
}

// A run is a detour only if it is one wherever the blank starts.
uint8_t *detours_build(Size size) {
    Survey *survey = malloc(sizeof *survey);
    uint8_t *worth_trying = survey ? calloc(2, TRAIL_FULL) : NULL;
    for (int cell = 0; worth_trying && cell < size_cells(size); cell++) {
        Board start = board_solved(size);
        board_swap(&start, start.blank, cell);
        survey_from(survey, &start, worth_trying);
    }
    free(survey);
    return worth_trying;
}
