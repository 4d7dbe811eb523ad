// The rule for which solves count toward bests and averages.
#ifndef FIFTEEN_STANDING_H
#define FIFTEEN_STANDING_H

#include "fifteen/records/attempt.h"

typedef enum {
    STANDING_COUNTED,
    STANDING_ASSISTED,
    STANDING_NOT_FULL,
    STANDING_RETRY,
    STANDING_SEEN_BEFORE,
    STANDING_RESUMED, // No rule gives this, but an entry may have it written down.
    STANDING_BURST,
    STANDING_INCOMPLETE,
    STANDING_TIME_LOST,
    STANDING_REPEATED,
    STANDINGS
} Standing;

// These names are stored in files.
extern const char *const STANDING_NAMES[STANDINGS];

// What the rest of the history and the moves say of an attempt that has ended.
typedef struct {
    bool is_solved;
    bool is_burst;
    bool was_seen;  // Its puzzle had been tried or shown before.
    bool had_ended; // The same attempt is in the history already, as a solve or a DNF.
} Circumstances;

// The best that an attempt can still come to, going by its puzzle and its marks.
Standing standing_so_far(const Attempt *attempt);
// The standing of a solve or a DNF.
Standing standing_of(const Attempt *attempt, Circumstances circumstances);
// Why it does not count, in plain words; empty if it does.
const char *standing_reason(Standing standing);

// Whether giving this attempt up now is a DNF. A glance or a slip of the finger is not.
bool standing_is_at_stake(const Attempt *attempt, int64_t time);

#endif
