#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

// `size` is at least 1.
static inline FILE *stream_of(const void *data, size_t size) {
    FILE *file = fmemopen((void *)data, size, "r");
    require(file);
    return file;
}

#endif
