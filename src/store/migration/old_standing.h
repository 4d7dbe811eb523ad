// What the releases before format version 4 made of their solves.
#ifndef FIFTEEN_OLD_STANDING_H
#define FIFTEEN_OLD_STANDING_H

#include "fifteen/records/entry.h"

// Gives each attempt a moment at which it began. Where today's rule would then judge a solve or a
// DNF otherwise than its own release did, writes down the standing that it had.
void old_standings_keep(Entries *entries);

#endif
