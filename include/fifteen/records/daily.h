// The run of days on which the daily puzzle was solved, at any size and with help or without.
#ifndef FIFTEEN_DAILY_H
#define FIFTEEN_DAILY_H

#include "fifteen/records/records.h"

typedef struct {
    bool is_done; // Today's puzzle is solved.
    int days;     // The run ends today, or yesterday if today's puzzle is still to do.
} Streak;

// `now` is in seconds since 1970. `records` may be NULL.
Streak daily_streak(const Records *records, int64_t now);

#endif
