// Which puzzles the player has tried or been shown, so that only a first attempt counts.
#ifndef FIFTEEN_SIGHTINGS_H
#define FIFTEEN_SIGHTINGS_H

#include "fifteen/base/hash.h"
#include "fifteen/records/attempt.h"

// Attempts may be added in any order.
void sightings_add(HashMap *sightings, const Attempt *attempt);
// Whether another attempt at the puzzle began before this date, in milliseconds.
bool sightings_has_other(const HashMap *sightings, const Attempt *attempt, int64_t date);
// An attempt has one identity from its first move: its puzzle, and the moment of that move.
uint64_t attempt_identity(const Attempt *attempt);

#endif
