#include "fifteen/base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void (*before_ending)(void);

void memory_on_exhaustion(void (*clean_up)(void)) {
    before_ending = clean_up;
}

// Other threads may still be running, so this skips the handlers that exit would call.
static void *or_end(void *block) {
    if (block)
        return block;
    if (before_ending)
        before_ending();
    fputs("fifteen: out of memory\n", stderr);
    _exit(2);
}

// A request for no bytes could return NULL, so each request is for at least one.
void *memory_allocate(size_t count, size_t item_size) {
    return or_end(calloc(count > 0 ? count : 1, item_size > 0 ? item_size : 1));
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    return or_end(count < SIZE_MAX / item_size ? realloc(block, count * item_size + 1) : NULL);
}

void *memory_grow(void *items, int count, int *capacity, size_t item_size) {
    *capacity = count < INT_MAX / 4 ? 2 * count + 16 : INT_MAX;
    return memory_resize(items, (size_t)*capacity, item_size);
}
