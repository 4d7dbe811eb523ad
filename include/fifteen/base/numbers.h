// Small arithmetic that C lacks.
#ifndef FIFTEEN_NUMBERS_H
#define FIFTEEN_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// For a count or a time that may not be known.
enum { UNKNOWN = -1 };

// A time that does not come.
#define NEVER INT64_MAX

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline int64_t min_int64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// The index `step` places on from `index`, going round a ring of `count`.
static inline int cycle_int(int index, int step, int count) {
    return ((index + step) % count + count) % count;
}

#endif
