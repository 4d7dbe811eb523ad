// Which puzzles the player has tried or been shown, so that only a first attempt counts.
#ifndef FIFTEEN_SIGHTINGS_H
#define FIFTEEN_SIGHTINGS_H

#include "fifteen/base/hash.h"
#include "fifteen/records/entry.h"

// The rule for attempts of version 3. Entries of any version may be added, in any order.
void sightings_add(HashMap *sightings, const Entry *entry);
// Whether another attempt at the puzzle began before this one ended.
bool sightings_has_other(const HashMap *sightings, const Attempt *attempt);

// The rule by which release 1.1 judged its solves, each against the entries before it.
void old_sightings_add(HashMap *sightings, const Attempt *attempt);
bool old_sightings_has(const HashMap *sightings, const Puzzle *puzzle);

#endif
