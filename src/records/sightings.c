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

// The two earliest attempts at a puzzle are all that matter. They are under its key and the next.
// An attempt of an earlier version is taken to have begun just before its entry was made.
void sightings_add(HashMap *sightings, const Entry *entry) {
    const Attempt *attempt = &entry->attempt;
    uint64_t key = key_of(&attempt->puzzle, puzzle_is_seeded(&attempt->puzzle));
    int64_t began = attempt->began ? attempt->began : 1000 * entry->date - 1;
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

bool sightings_has_other(const HashMap *sightings, const Attempt *attempt) {
    for (int with_seed = 0; with_seed < 2; with_seed++) {
        uint64_t key = key_of(&attempt->puzzle, with_seed);
        int64_t other = hash_map_get(sightings, key);
        if (other == attempt->began)
            other = hash_map_get(sightings, key + 1);
        if (other != 0 && other < attempt->began + attempt_time(attempt))
            return true;
    }
    return false;
}

static uint64_t old_key_of(const Puzzle *puzzle, bool with_seed) {
    size_t cells = (size_t)size_cells(puzzle->goal.size);
    uint64_t key =
        (with_seed ? puzzle->seed + 1 : 0) * SIDE_MAX + (uint64_t)puzzle->goal.size.width;
    return hash_bytes(hash_bytes(key, puzzle->start.tiles, cells), puzzle->goal.tiles, cells);
}

// Only an unassisted scramble of up to six cells was known by its seed.
void old_sightings_add(HashMap *sightings, const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    bool with_seed = puzzle_is_seeded(puzzle) && size_cells(puzzle->goal.size) <= 6 &&
                     !attempt->marks[MARK_ASSISTED];
    hash_map_put(sightings, old_key_of(puzzle, with_seed), true);
}

bool old_sightings_has(const HashMap *sightings, const Puzzle *puzzle) {
    return hash_map_get(sightings, old_key_of(puzzle, false)) ||
           hash_map_get(sightings, old_key_of(puzzle, true));
}
