#include "fifteen/records/entry.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool entry_is_solve(const Entry *entry) {
    return entry->kind == ENTRY_SOLVE || entry->kind == ENTRY_OLD_SOLVE;
}

bool entry_has_attempt(const Entry *entry) {
    return entry->kind <= ENTRY_SEEN;
}

void entries_add(Entries *entries, Entry entry) {
    APPEND(entries->items, entries->count, entries->capacity, entry);
}

void entries_drop_first(Entries *entries, int count) {
    assert(count <= entries->count);
    if (count == 0)
        return;
    for (int i = 0; i < count; i++)
        attempt_free(&entries->items[i].attempt);
    entries->count -= count;
    memmove(entries->items, entries->items + count, (size_t)entries->count * sizeof(Entry));
}

void entries_free(Entries *entries) {
    entries_drop_first(entries, entries->count);
    free(entries->items);
    *entries = (Entries){0};
}

// An attempt with at least this many moves and milliseconds is in earnest, and not a mere glance.
enum { EARNEST_MOVES = 5, EARNEST_TIME = 2000 };

// The conditions that every release has had. Solves from format version 1 are held to these alone.
static Standing standing_in_version_1(const Attempt *attempt) {
    if (attempt->marks[MARK_ASSISTED])
        return STANDING_ASSISTED;
    if (!puzzle_is_full(&attempt->puzzle))
        return STANDING_NOT_FULL;
    return attempt->marks[MARK_RETRY] ? STANDING_RETRY : STANDING_COUNTED;
}

// Before version 3 the time left out any stops, so a board that was on show during one was void.
Standing standing_so_far(const Attempt *attempt) {
    Standing standing = standing_in_version_1(attempt);
    return standing == STANDING_COUNTED && attempt->marks[MARK_RESUMED] && !attempt->began
               ? STANDING_RESUMED
               : standing;
}

Standing standing_of(const Entry *entry, const AttemptCounts *counts, bool was_seen) {
    Standing standing = standing_in_version_1(&entry->attempt);
    if (entry->kind == ENTRY_OLD_SOLVE || standing != STANDING_COUNTED)
        return standing;
    if (entry->kind == ENTRY_DNF) // a stopped clock or a burst cannot have helped a DNF
        return was_seen ? STANDING_SEEN_BEFORE : STANDING_COUNTED;
    if (standing_so_far(&entry->attempt) == STANDING_RESUMED)
        return STANDING_RESUMED;
    if (was_seen)
        return STANDING_SEEN_BEFORE;
    return counts->is_burst ? STANDING_BURST : STANDING_COUNTED;
}

const char *standing_reason(Standing standing) {
    static const char *const REASONS[STANDINGS] = {
        [STANDING_COUNTED] = "",
        [STANDING_ASSISTED] = "it was assisted",
        [STANDING_NOT_FULL] = "it was not a full scramble",
        [STANDING_RETRY] = "it was a retry",
        [STANDING_SEEN_BEFORE] = "this board had been played or hinted before",
        [STANDING_RESUMED] = "the board was on show while the clock was stopped",
        [STANDING_BURST] = "the moves came faster than hands can play",
        [STANDING_INCOMPLETE] = "one of its boards is missing from the history",
    };
    return REASONS[standing];
}

bool standing_is_at_stake(const Attempt *attempt, int64_t time) {
    bool is_earnest = attempt->puzzle.series.index > 0 ||
                      (attempt->count >= EARNEST_MOVES && time >= EARNEST_TIME);
    return standing_so_far(attempt) == STANDING_COUNTED && !attempt->marks[MARK_GIVEN_UP] &&
           !attempt->marks[MARK_UNTIMED] && is_earnest;
}
