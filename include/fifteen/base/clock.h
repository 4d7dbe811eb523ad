// The clocks, and the seeds that come from them.
#ifndef FIFTEEN_CLOCK_H
#define FIFTEEN_CLOCK_H

#include <stdint.h>

// Milliseconds that never jump when the date is set.
int64_t clock_now(void);
// Seconds since 1970, UTC.
int64_t clock_date(void);
// Different on every call and in every process.
uint64_t clock_fresh_seed(void);
// Today's UTC date as a number, as in 20261225.
uint64_t clock_daily_seed(void);

#endif
