// The unfinished games that have been set aside, as the entries of the history leave them.
#ifndef FIFTEEN_SHELF_H
#define FIFTEEN_SHELF_H

#include "fifteen/base/hash.h"
#include "fifteen/records/entry.h"

// A game that leaves the shelf leaves a gap among the entries, so that the others keep their
// indices. A gap has this id, which no shelved game has.
enum { SHELF_GAP_ID = 0 };

// Start from {0}.
typedef struct {
    Entries entries; // The earliest is first. Some may be gaps.
    int count;       // This counts the games, and not the gaps.
    HashMap by_id;   // Each of these leads to 1 + an index.
    HashMap by_moves;
} Shelf;

// Takes over an ENTRY_SHELVED, which replaces any earlier copy of the same game.
void shelf_add(Shelf *shelf, Entry entry);
void shelf_remove(Shelf *shelf, uint64_t id);
void shelf_free(Shelf *shelf);

#endif
