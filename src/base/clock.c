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
    return nanoseconds(CLOCK_MONOTONIC) / 1000000;
}

int64_t clock_date(void) {
    return time(NULL);
}

uint64_t clock_fresh_seed(void) {
    Random random = {(uint64_t)nanoseconds(CLOCK_REALTIME)};
    random.state = random_next(&random) ^ (uint64_t)getpid();
    return random_seed(&random);
}

uint64_t clock_daily_seed(void) {
    struct tm today = {0};
    gmtime_r(&(time_t){time(NULL)}, &today);
    int number = (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
    return (uint64_t)number;
}
