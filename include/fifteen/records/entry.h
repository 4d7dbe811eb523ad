// The history is a list of entries that is only ever added to. Even a deletion is an entry.
#ifndef FIFTEEN_ENTRY_H
#define FIFTEEN_ENTRY_H

#include "fifteen/records/standing.h"

typedef enum {
    ENTRY_SOLVE,
    ENTRY_DNF,     // An attempt was given up: "did not finish".
    ENTRY_SEEN,    // A puzzle was begun, or helped with.
    ENTRY_SHELVED, // An unfinished game was set aside.
    ENTRY_TAKEN,   // Such a game was brought back.
    ENTRY_SESSION, // A fresh run of averages began.
    ENTRY_DELETE,
    ENTRY_RESTORE,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    EntryKind kind;
    int par;         // This is the length of a shortest solution, or UNKNOWN.
    uint64_t id;     // An entry that arrives twice is taken once.
    int64_t date;    // This is in seconds since 1970, UTC.
    uint64_t target; // This is the id of what is deleted, restored or taken, or of a game's DNF.
    Attempt attempt; // The first four kinds have one.
    // A solve or a DNF may have its standing written down, and then no rule judges it.
    bool has_standing;
    Standing standing;
    // A game that is set aside has these, as a Game does.
    Moves redoable;
    int64_t left_at;
} Entry;

// Start from {0}.
typedef struct {
    Entry *items;
    int count;
    int capacity;
} Entries;

bool entry_is_solve(const Entry *entry);
// Whether it is a solve or a DNF.
bool entry_is_result(const Entry *entry);
Entry entry_copy(const Entry *entry);
void entry_free(Entry *entry);

// Takes over the entry.
void entries_add(Entries *entries, Entry entry);
// Takes over all of `more`, and leaves it empty.
void entries_add_all(Entries *entries, Entries *more);
void entries_drop_first(Entries *entries, int count);
void entries_free(Entries *entries);

#endif
