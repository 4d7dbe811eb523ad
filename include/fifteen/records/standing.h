// The rule for which solves count toward bests and averages.
#ifndef FIFTEEN_STANDING_H
#define FIFTEEN_STANDING_H

#include "fifteen/records/entry.h"

typedef enum {
    STANDING_COUNTED,
    STANDING_ASSISTED,
    STANDING_NOT_FULL,
    STANDING_RETRY,
    STANDING_SEEN_BEFORE,
    STANDING_RESUMED,
    STANDING_BURST,
    STANDINGS
} Standing;

// The best that an attempt can still come to, going by its puzzle and its marks.
Standing standing_so_far(const Attempt *attempt);
// Of a solve or a DNF. `was_seen` is whether an earlier entry is about the same board.
Standing standing_of(const Entry *entry, const AttemptCounts *counts, bool was_seen);
// Why it does not count, in plain words; empty if it does.
const char *standing_reason(Standing standing);

// Whether giving this attempt up now is a DNF. A glance or a slip of the finger is not.
bool standing_is_at_stake(const Attempt *attempt, int64_t time);

#endif
