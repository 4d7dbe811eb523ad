// Setting games aside, and bringing them back. The shelf is part of the history, so it has no
// limit, and all windows share it.
#ifndef FIFTEEN_SHELVING_H
#define FIFTEEN_SHELVING_H

#include "journal.h"

// Start from {journal}.
typedef struct {
    Journal *journal;
    HashMap left_at;  // For each game that this run has set aside, this has 1 + the steady clock.
    uint64_t next_id; // This game is the next to come back, if one has just come back.
} Shelving;

void shelving_free(Shelving *shelving);
// Frees the game. Returns whether it was worth keeping.
bool shelving_put(Shelving *shelving, Game *game, Moment moment);

// These need the journal to have its records. A game is named by its entry's id, and 0 is none.

int shelving_count(const Shelving *shelving);
uint64_t shelving_latest(const Shelving *shelving);
// The latest, or after one has come back, the one before that. So asking again and again visits
// all.
uint64_t shelving_next(const Shelving *shelving);
// The latest game of this puzzle.
uint64_t shelving_find(const Shelving *shelving, const Puzzle *puzzle);
// Takes a game that is on the shelf, with the time that has passed since it was left.
Game shelving_take(Shelving *shelving, uint64_t id, Moment moment);

#endif
