// The allocator. It never returns failure: if memory runs out, it ends the program with status 2.
// The solver's tables and beams, which are large and can be done without, use malloc instead.
#ifndef FIFTEEN_MEMORY_H
#define FIFTEEN_MEMORY_H

#include <stddef.h>

// Room for `count` items, filled with zeros. Release it with free.
void *memory_allocate(size_t count, size_t item_size);
void *memory_resize(void *block, size_t count, size_t item_size);
// Makes room for one more item after `count`, and returns the array, which may have moved.
void *memory_grow(void *items, int count, int *capacity, size_t item_size);

// Adds an item to an array that grows.
#define APPEND(items, count, capacity, ...)                                                        \
    ((items) =                                                                                     \
         (count) < (capacity) ? (items) : memory_grow(items, count, &(capacity), sizeof *(items)), \
     (items)[(count)++] = __VA_ARGS__)

// Names what to do before the program ends for want of memory, such as restoring the terminal. It
// may be called on any thread.
void memory_on_exhaustion(void (*clean_up)(void));

#endif
