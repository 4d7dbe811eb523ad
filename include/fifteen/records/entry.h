// The history is a list of entries that is only ever added to. Even a deletion is an entry.
#ifndef FIFTEEN_ENTRY_H
#define FIFTEEN_ENTRY_H

#include "fifteen/records/attempt.h"

typedef enum {
    ENTRY_SOLVE,
    ENTRY_OLD_SOLVE, // from format version 1, and judged by the rule of that time
    ENTRY_DNF,       // an attempt that was given up: "did not finish"
    ENTRY_SEEN,      // a puzzle that was begun, or helped with
    ENTRY_SESSION,   // the start of a fresh run of averages
    ENTRY_DELETE,
    ENTRY_RESTORE,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    EntryKind kind;
    int par;         // the length of a shortest solution, or UNKNOWN
    uint64_t id;     // an entry that arrives twice is taken once
    int64_t date;    // seconds since 1970, UTC
    uint64_t target; // the id of what is deleted or restored
    Attempt attempt; // of the first four kinds
} Entry;

// Start from {0}.
typedef struct {
    Entry *items;
    int count;
    int capacity;
} Entries;

// Whether it is a finished solve, of either version.
bool entry_is_solve(const Entry *entry);
bool entry_has_attempt(const Entry *entry);

// Takes over the entry.
void entries_add(Entries *entries, Entry entry);
void entries_drop_first(Entries *entries, int count);
void entries_free(Entries *entries);

// The rule for which solves count toward bests and averages.

typedef enum {
    STANDING_COUNTED,
    STANDING_ASSISTED,
    STANDING_NOT_FULL,
    STANDING_RETRY,
    STANDING_SEEN_BEFORE,
    STANDING_RESUMED,
    STANDING_BURST,
    STANDING_INCOMPLETE,
    STANDINGS
} Standing;

// The best that an attempt can still come to, going by its puzzle and its marks.
Standing standing_so_far(const Attempt *attempt);
// Of a solve or a DNF. `was_seen` is whether its puzzle had been tried before.
Standing standing_of(const Entry *entry, const AttemptCounts *counts, bool was_seen);
// Why it does not count, in plain words; empty if it does.
const char *standing_reason(Standing standing);

// Whether giving this attempt up now is a DNF. A glance or a slip of the finger is not.
bool standing_is_at_stake(const Attempt *attempt, int64_t time);

#endif
