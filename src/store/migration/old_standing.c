#include "old_standing.h"

#include "fifteen/records/records.h"
#include "fifteen/records/sightings.h"

#include <stdlib.h>

// The rules of release 1.1.

// Release 1.1 allowed 50 slides a second over a whole solve, and 16 in any 150 milliseconds.
static bool was_burst(const Attempt *attempt) {
    enum { SLIDE_TIME_MIN = 20, STRETCH_SLIDES = 16, STRETCH_TIME_MIN = 150 };
    if (attempt->marks[MARK_UNTIMED])
        return false;
    int64_t starts[STRETCH_SLIDES]; // These are the times of the latest slides, in a ring.
    int64_t time = 0;
    int slides = 0;
    for (int i = 0; i < attempt->count; i++) {
        time += attempt->events[i].delay;
        if (i > 0 && attempt->events[i].direction == attempt->events[i - 1].direction)
            continue;
        int64_t *oldest = &starts[slides % STRETCH_SLIDES];
        if (slides >= STRETCH_SLIDES && time - *oldest < STRETCH_TIME_MIN)
            return true;
        *oldest = time;
        slides++;
    }
    return attempt->elapsed == 0 || attempt->elapsed < (int64_t)(slides - 1) * SLIDE_TIME_MIN;
}

static uint64_t key_of(const Puzzle *puzzle, bool with_seed) {
    size_t cells = (size_t)size_cells(puzzle->goal.size);
    uint64_t key =
        (with_seed ? puzzle->seed + 1 : 0) * SIDE_MAX + (uint64_t)puzzle->goal.size.width;
    return hash_bytes(hash_bytes(key, puzzle->start.tiles, cells), puzzle->goal.tiles, cells);
}

// Only an unassisted scramble of up to six cells was known by its seed.
static void note_tried(HashMap *tried, const Attempt *attempt) {
    const Puzzle *puzzle = &attempt->puzzle;
    bool is_small = size_cells(puzzle->goal.size) <= 6;
    bool with_seed = puzzle_is_seeded(puzzle) && is_small && !attempt->marks[MARK_ASSISTED];
    hash_map_put(tried, key_of(puzzle, with_seed), true);
}

// In 1.1 a time left out any stops, so a board that was on show during one was void.
static Standing standing_in_1_1(const Entry *entry, const HashMap *tried) {
    const Attempt *attempt = &entry->attempt;
    bool is_solved = entry_is_solve(entry);
    if (is_solved && attempt->marks[MARK_RESUMED] && standing_so_far(attempt) == STANDING_COUNTED)
        return STANDING_RESUMED;
    bool was_seen = hash_map_get(tried, key_of(&attempt->puzzle, false)) ||
                    hash_map_get(tried, key_of(&attempt->puzzle, true));
    return standing_of(attempt, (Circumstances){.is_solved = is_solved,
                                                .is_burst = was_burst(attempt),
                                                .was_seen = was_seen});
}

// The rule of release 1.2.

// Release 1.2 went by dates alone, and let an attempt end twice.
static Standing standing_in_1_2(const Record *record, const Records *records,
                                const HashMap *standings) {
    const Attempt *attempt = &record->entry.attempt;
    int64_t ended = attempt->began + attempt_time(attempt);
    Circumstances circumstances = {.is_solved = entry_is_solve(&record->entry),
                                   .is_burst = record->counts.is_burst,
                                   .was_seen =
                                       sightings_has_other(&records->sightings, attempt, ended)};
    Standing standing = standing_of(attempt, circumstances);
    if (standing != STANDING_COUNTED || attempt->puzzle.series.index == 0)
        return standing;
    int64_t previous = hash_map_get(standings, attempt->puzzle.series.previous);
    return previous == 0 ? STANDING_INCOMPLETE : (Standing)(previous - 1);
}

// Judging them all.

// An entry, in the order in which it was judged.
typedef struct {
    Entry *entry;
    int64_t place;
    bool has_no_beginning; // It is from before version 3.
} Turn;

static int compare_turns(const void *first, const void *second) {
    const Turn *a = first;
    const Turn *b = second;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return (int)(a->entry - b->entry);
}

// An attempt that does not say when it began is taken to have done so just before its entry was
// made.
static Turn *turns_of(Entries *entries) {
    Turn *turns = memory_allocate((size_t)entries->count + 1, sizeof *turns);
    int64_t latest = 0;
    for (int i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        bool has_attempt = entry_is_result(entry) || entry->kind == ENTRY_SEEN;
        turns[i] = (Turn){entry, entry->date, has_attempt && entry->attempt.began == 0};
        bool had_place =
            entry_is_result(entry) || entry->kind == ENTRY_SESSION || turns[i].has_no_beginning;
        if (had_place && !entry->attempt.marks[MARK_IMPORTED]) {
            latest = max_int64(latest, entry->date);
            turns[i].place = latest;
        }
        if (turns[i].has_no_beginning)
            entry->attempt.began = 1000 * entry->date - 1;
    }
    qsort(turns, (size_t)entries->count, sizeof *turns, compare_turns);
    return turns;
}

static Records records_by_todays_rule(const Entries *entries) {
    Records records = {.drops_events = true};
    for (int i = 0; i < entries->count; i++) {
        Entry copy = entry_copy(&entries->items[i]);
        copy.has_standing = false;
        records_add(&records, copy);
    }
    records_settle(&records);
    return records;
}

static Standing standing_then(const Turn *turn, const Record *record, const Records *records,
                              const HashMap *tried, const HashMap *standings) {
    if (turn->entry->has_standing)
        return turn->entry->standing;
    return turn->has_no_beginning ? standing_in_1_1(turn->entry, tried)
                                  : standing_in_1_2(record, records, standings);
}

void old_standings_keep(Entries *entries) {
    Turn *turns = turns_of(entries);
    Records records = records_by_todays_rule(entries);
    HashMap tried = {0};
    HashMap standings = {0}; // This leads from an id to 1 + the standing that it had.
    for (const Turn *turn = turns; turn < turns + entries->count; turn++) {
        Entry *entry = turn->entry;
        const Record *record = records_find(&records, entry->id);
        if (record && entry_is_result(entry)) {
            entry->standing = standing_then(turn, record, &records, &tried, &standings);
            entry->has_standing = entry->standing != record->standing;
            hash_map_put(&standings, entry->id, 1 + entry->standing);
        }
        // Deleting a DNF made its board new again, since the attempt then went on.
        bool is_taken_back = record && entry->kind == ENTRY_DNF && record->is_deleted;
        if (turn->has_no_beginning && !is_taken_back)
            note_tried(&tried, &entry->attempt);
    }
    hash_map_free(&standings);
    hash_map_free(&tried);
    records_free(&records);
    free(turns);
}
