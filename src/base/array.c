#include "fifteen/base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

void *array_make_room(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    if (count > INT_MAX / 4 || (size_t)count > SIZE_MAX / 4 / item_size)
        return NULL;
    int larger = 2 * count + 16;
    items = realloc(items, (size_t)larger * item_size);
    if (items)
        *capacity = larger;
    return items;
}
