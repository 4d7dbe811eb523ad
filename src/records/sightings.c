#include "fifteen/records/sightings.h"

// Two puzzles are the same if the same moves solve them, whatever is written on the tiles. So the
// key has, for each cell, the cell where its tile belongs. A scramble is known by its seed too,
// because a small board comes up again by chance. A typed board stands for every seed.
static uint64_t key_of(const Puzzle *puzzle, bool with_seed) {
    int cells = size_cells(puzzle->goal.size);
    uint8_t homes[CELLS_MAX];
    uint8_t bound_for[CELLS_MAX];
    for (int cell = 0; cell < cells; cell++)
        homes[puzzle->goal.tiles[cell]] = (uint8_t)cell;
    for (int cell = 0; cell < cells; cell++)
        bound_for[cell] = homes[puzzle->start.tiles[cell]];
    uint64_t shape = (uint64_t)puzzle->start.blank * SIDE_MAX + (uint64_t)puzzle->goal.size.width;
    return hash_bytes((with_seed ? puzzle->seed + 1 : 0) * SIDE_MAX * CELLS_MAX + shape, bound_for,
                      (size_t)cells);
}

uint64_t attempt_identity(const Attempt *attempt) {
    return hash_bytes(key_of(&attempt->puzzle, true), &attempt->began, sizeof attempt->began);
}

// The two earliest attempts at a puzzle are all that matter. They are under its key and the next.
void sightings_add(HashMap *sightings, const Attempt *attempt) {
    uint64_t key = key_of(&attempt->puzzle, puzzle_is_seeded(&attempt->puzzle));
    int64_t began = attempt->began;
    for (uint64_t place = key; place - key < 2 && began != 0; place++) {
        int64_t there = hash_map_get(sightings, place);
        if (there == began)
            return;
        if (there == 0 || began < there) {
            hash_map_put(sightings, place, began);
            began = there;
        }
    }
}

bool sightings_has_other(const HashMap *sightings, const Attempt *attempt, int64_t date) {
    for (int with_seed = 0; with_seed < 2; with_seed++) {
        uint64_t key = key_of(&attempt->puzzle, with_seed);
        int64_t other = hash_map_get(sightings, key);
        if (other == attempt->began)
            other = hash_map_get(sightings, key + 1);
        if (other != 0 && other < date)
            return true;
    }
    return false;
}
