// The clocks, and the seeds that come from them.
#ifndef FIFTEEN_CLOCK_H
#define FIFTEEN_CLOCK_H

#include <stdint.h>

// Milliseconds that never jump when the date is set, and stand still while the computer sleeps.
int64_t clock_now(void);
// Like clock_now, but it runs on while the computer sleeps.
int64_t clock_steady(void);
// Milliseconds since 1970, UTC.
int64_t clock_date(void);
// Different on every call and in every process.
uint64_t clock_fresh_seed(void);

#endif
