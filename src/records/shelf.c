#include "fifteen/records/shelf.h"

static uint64_t hash_board(uint64_t hash, const Board *board) {
    return hash_bytes(hash + (uint64_t)board->size.width, board->tiles,
                      (size_t)size_cells(board->size));
}

// Two games have the same key only if neither has anything that the other lacks.
static uint64_t key_of(const Entry *entry) {
    const Attempt *attempt = &entry->attempt;
    const Puzzle *puzzle = &attempt->puzzle;
    uint64_t key = hash_board(hash_board(puzzle->origin, &puzzle->start), &puzzle->goal);
    key = hash_bytes(key, attempt->marks, sizeof attempt->marks);
    key = hash_bytes(key + (uint64_t)attempt->count, entry->redoable.steps,
                     (size_t)entry->redoable.count);
    for (int i = 0; i < attempt->count; i++) {
        uint8_t direction = attempt->events[i].direction;
        key = hash_bytes(key, &direction, 1);
    }
    bool is_untouched = attempt->count == 0 && puzzle->series.index == 0;
    return is_untouched ? key : hash_bytes(key, &attempt->began, sizeof attempt->began);
}

// Removes the game that `key` leads to in one of the shelf's maps, if it is still there.
static void remove_by_key(Shelf *shelf, const HashMap *map, uint64_t key) {
    int64_t number = hash_map_get(map, key);
    if (number == 0)
        return;
    Entry *entry = &shelf->entries.items[number - 1];
    if (entry->id == SHELF_GAP_ID)
        return;
    entry_free(entry);
    entry->id = SHELF_GAP_ID;
    shelf->count--;
}

void shelf_add(Shelf *shelf, Entry entry) {
    uint64_t key = key_of(&entry);
    remove_by_key(shelf, &shelf->by_moves, key);
    entries_add(&shelf->entries, entry);
    shelf->count++;
    hash_map_put(&shelf->by_moves, key, shelf->entries.count);
    hash_map_put(&shelf->by_id, entry.id, shelf->entries.count);
}

void shelf_remove(Shelf *shelf, uint64_t id) {
    remove_by_key(shelf, &shelf->by_id, id);
}

void shelf_free(Shelf *shelf) {
    entries_free(&shelf->entries);
    hash_map_free(&shelf->by_id);
    hash_map_free(&shelf->by_moves);
    shelf->count = 0;
}
