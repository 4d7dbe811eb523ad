#include "fifteen/records/records.h"

#include "fifteen/board/goal.h"

#include <stdlib.h>

// Whether a solve counts is never stored. The entries are judged in order, each against the set of
// boards that the entries before it have shown, and those that count are added to the statistics.
// Deleting or restoring an entry can change all that follow it, so then all are judged again.

static uint64_t board_key(const Puzzle *puzzle, bool with_seed) {
    size_t cells = (size_t)size_cells(puzzle->goal.size);
    uint64_t key =
        (with_seed ? puzzle->seed + 1 : 0) * SIDE_MAX + (uint64_t)puzzle->goal.size.width;
    return hash_bytes(hash_bytes(key, puzzle->start.tiles, cells), puzzle->goal.tiles, cells);
}

static bool was_seen(const Records *records, const Puzzle *puzzle) {
    return hash_map_get(&records->boards, board_key(puzzle, false)) ||
           (puzzle_recurs_by_chance(puzzle) &&
            hash_map_get(&records->boards, board_key(puzzle, true)));
}

// A very small board that was only played is remembered with its seed, so that it still counts when
// another seed gives it. One that was helped with is remembered by its tiles alone.
static void note_seen(Records *records, const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    bool with_seed = puzzle_recurs_by_chance(puzzle) && !attempt->marks[MARK_ASSISTED];
    hash_map_put(&records->boards, board_key(puzzle, with_seed), true);
}

static unsigned add_to_stats(Stats *stats, const Record *record) {
    const Entry *entry = &record->entry;
    stats->solves += entry_is_solve(entry);
    if (record->standing != STANDING_COUNTED)
        return 0;
    return entry_is_solve(entry)
               ? stats_add_solve(stats, entry->attempt.elapsed, &record->counts, entry->par)
               : stats_add_dnf(stats);
}

static void begin_session(Records *records, int index) {
    records->has_session = true;
    records->session = index;
    for (int i = 0; i < records->category_count; i++)
        records->categories[i].session = (Stats){0};
}

// Deleting a solve does not make its board new again, as the player has still seen it. Deleting a
// DNF does, because that is how a scramble by mistake is taken back, and the attempt goes on.
static void judge(Records *records, int index) {
    Record *record = &records->items[index];
    const Entry *entry = &record->entry;
    if (entry->kind == ENTRY_SESSION && !record->is_deleted)
        begin_session(records, index);
    if (record->category != UNKNOWN && !record->is_deleted) {
        Category *category = &records->categories[record->category];
        record->standing =
            standing_of(entry, &record->counts, was_seen(records, &entry->attempt.puzzle));
        record->bests = add_to_stats(&category->all_time, record);
        if (records->has_session)
            add_to_stats(&category->session, record);
    }
    if (entry_has_attempt(entry) && !(entry->kind == ENTRY_DNF && record->is_deleted))
        note_seen(records, &entry->attempt);
}

void records_settle(Records *records) {
    if (!records->is_stale)
        return;
    records->is_stale = records->has_session = false;
    hash_map_free(&records->boards);
    for (int i = 0; i < records->category_count; i++)
        records->categories[i].all_time = records->categories[i].session = (Stats){0};
    for (int i = 0; i < records->count; i++)
        judge(records, i);
}

const Category *records_category(const Records *records, const Board *goal) {
    for (int i = 0; i < records->category_count; i++)
        if (board_equal(&records->categories[i].goal, goal))
            return &records->categories[i];
    return NULL;
}

static int category_for(Records *records, const Board *goal) {
    const Category *found = records_category(records, goal);
    if (found)
        return (int)(found - records->categories);
    APPEND(records->categories, records->category_count, records->category_capacity,
           (Category){.goal = *goal});
    return records->category_count - 1;
}

const Record *records_find(const Records *records, uint64_t id) {
    for (int i = hash_map_get(&records->ids, id) ? records->count - 1 : -1; i >= 0; i--)
        if (records->items[i].entry.id == id)
            return &records->items[i];
    return NULL;
}

static void set_deleted(Records *records, uint64_t id, bool is_deleted) {
    const Record *record = records_find(records, id);
    if (record) {
        records->items[record - records->items].is_deleted = is_deleted;
        records->is_stale = true;
    }
}

static void append(Records *records, Entry entry) {
    Record record = {.entry = entry, .category = UNKNOWN};
    if (entry_is_solve(&entry) || entry.kind == ENTRY_DNF) {
        record.category = category_for(records, &entry.attempt.puzzle.goal);
        record.counts = attempt_count(&entry.attempt);
    }
    if (records->drops_events)
        attempt_free(&record.entry.attempt);
    APPEND(records->items, records->count, records->capacity, record);
    if (!records->is_stale)
        judge(records, records->count - 1);
}

void records_add(Records *records, Entry entry) {
    if (hash_map_get(&records->ids, entry.id))
        attempt_free(&entry.attempt);
    else if (entry.kind == ENTRY_DELETE || entry.kind == ENTRY_RESTORE)
        set_deleted(records, entry.target, entry.kind == ENTRY_DELETE);
    else
        append(records, entry);
    hash_map_put(&records->ids, entry.id, true);
}

void records_free(Records *records) {
    for (int i = 0; i < records->count; i++)
        attempt_free(&records->items[i].entry.attempt);
    free(records->items);
    free(records->categories);
    hash_map_free(&records->ids);
    hash_map_free(&records->boards);
    *records = (Records){0};
}

const Record *records_previous(const Records *records, const Board *goal, const Record *later) {
    const Category *category = records_category(records, goal);
    for (ptrdiff_t i = (later ? later - records->items : records->count) - 1; category && i >= 0;
         i--)
        if (records->items[i].category == category - records->categories &&
            !records->items[i].is_deleted)
            return &records->items[i];
    return NULL;
}

const Record *records_last_deleted(const Records *records, const Board *goal) {
    for (int i = records->count - 1; i >= 0; i--) {
        const Record *record = &records->items[i];
        if (record->is_deleted && entry_is_solve(&record->entry) &&
            board_equal(&record->entry.attempt.puzzle.goal, goal))
            return record;
    }
    return NULL;
}

int64_t record_time(const Record *record) {
    return record->entry.kind == ENTRY_DNF ? DNF_TIME : record->entry.attempt.elapsed;
}

Message category_name(const Board *goal) {
    Message size = size_write(goal->size);
    return goal_is_standard(goal) ? size : message("%s %s", size.text, goal_write(goal).text);
}
