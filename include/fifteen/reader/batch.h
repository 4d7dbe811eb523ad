// Layouts that come one to a line, perhaps each after its number.
#ifndef FIFTEEN_BATCH_H
#define FIFTEEN_BATCH_H

#include "fifteen/reader/layout.h"

// What the lines so far have shown. Start from {0}.
typedef struct {
    bool has_begun;
    bool has_plain_line; // A line has been a board with no number in front.
    bool is_numbered;
    long next_number;
} Numbering;

bool batch_read_line(Numbering *numbering, const char *line, size_t length, LayoutOptions options,
                     LayoutResult *result);

#endif
