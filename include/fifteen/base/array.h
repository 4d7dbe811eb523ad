// Arrays that grow.
#ifndef FIFTEEN_ARRAY_H
#define FIFTEEN_ARRAY_H

#include <stddef.h>

// Makes room for one more item after `count`, and returns the array, which may have moved. If
// memory runs out it returns NULL, and the old array is still whole.
void *array_make_room(void *items, int count, int *capacity, size_t item_size);

#endif
