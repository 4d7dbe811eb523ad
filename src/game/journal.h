// Makes the entries that play adds to the history, and can take back the player's edits of it.
#ifndef FIFTEEN_JOURNAL_H
#define FIFTEEN_JOURNAL_H

#include "fifteen/base/random.h"
#include "fifteen/game/game.h"
#include "fifteen/game/par.h"
#include "fifteen/records/records.h"

typedef struct {
    EntryKind kind;
    uint64_t target;
} Edit;

typedef struct {
    Entries *pending;       // New entries go here.
    const Records *records; // This is NULL while the history is being read.
    Random random;          // This gives the ids.
    int64_t date;           // This is in milliseconds.
    Edit *undos;            // This stack has, for each edit, the one that takes it back.
    int undo_count;
    int undo_capacity;
} Journal;

// Takes over an entry, and gives it a date and the id that is returned.
uint64_t journal_add(Journal *journal, Entry entry);
// Adds an ENTRY_SOLVE or an ENTRY_DNF, and returns its id.
uint64_t journal_add_game(Journal *journal, EntryKind kind, const Game *game, int64_t now, Par par);
// Notes that an attempt has begun, or a solution was shown, so that no other attempt at it counts.
void journal_add_seen(Journal *journal, const Puzzle *puzzle, int64_t began);
// Adds an ENTRY_SESSION, or an entry that deletes, restores or takes the target, and returns its
// id.
uint64_t journal_add_edit(Journal *journal, Edit edit);

// The player's edits. Each returns what to say of it.
Message journal_delete(Journal *journal, uint64_t id);
Message journal_begin_session(Journal *journal);
// With no edit to take back, it restores the latest deleted solve of this contest.
Message journal_undo(Journal *journal, const Contest *contest);

#endif
