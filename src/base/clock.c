#include "fifteen/base/clock.h"

#include "fifteen/base/random.h"

#include <time.h>
#include <unistd.h>

static int64_t nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

int64_t clock_now(void) {
#ifdef __APPLE__
    // On macOS the monotonic clock runs on during sleep.
    return nanoseconds(CLOCK_UPTIME_RAW) / 1000000;
#else
    return nanoseconds(CLOCK_MONOTONIC) / 1000000;
#endif
}

int64_t clock_steady(void) {
#ifdef CLOCK_BOOTTIME
    return nanoseconds(CLOCK_BOOTTIME) / 1000000;
#else
    return nanoseconds(CLOCK_MONOTONIC) / 1000000;
#endif
}

int64_t clock_date(void) {
    return nanoseconds(CLOCK_REALTIME) / 1000000;
}

uint64_t clock_fresh_seed(void) {
    Random random = {(uint64_t)nanoseconds(CLOCK_REALTIME)};
    random.state = random_next(&random) ^ (uint64_t)getpid();
    return random_seed(&random);
}
