// The contents of the large tables for the 4x4 board, as they are stored.
#ifndef FIFTEEN_TABLE_IMAGE_H
#define FIFTEEN_TABLE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *words;
    size_t count;
} TableImage;

// The caller frees the words. False if there are no tables to be had.
typedef bool (*TableLoader)(TableImage *image);

#endif
