// Dates, as seconds since 1970 in UTC, and lengths of time, as milliseconds.
#ifndef FIFTEEN_DATE_H
#define FIFTEEN_DATE_H

#include "fifteen/base/text.h"

// "2026-12-25T06:30:00Z".
Message date_write(int64_t seconds);
// "2026-12-25 07:30", in the local time zone.
Message date_write_local(int64_t seconds);
// The UTC day as a number, as in 20261225.
uint64_t date_number(int64_t seconds);

// "0:41.870", or with fewer decimals, cut and not rounded.
Message time_write(int64_t milliseconds, int decimals);

#endif
