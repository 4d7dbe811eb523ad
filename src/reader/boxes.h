// Boxed grids that stand side by side, as they do on a sheet.
#ifndef FIFTEEN_BOXES_H
#define FIFTEEN_BOXES_H

#include "fifteen/board/board.h"

enum { BOXES_MAX = 10 };

// The columns of text that one box takes, and its lines so far.
typedef struct {
    size_t start;
    size_t end;
    Text lines;
} Box;

typedef struct {
    Box items[BOXES_MAX];
    int count;
} Boxes;

// The boxes whose top is this line, as in "+--+--+   +--+--+". There are none unless it has
// several.
Boxes boxes_under(const char *line, size_t length);
// Shares a line out among the boxes. False if it is no part of them.
bool boxes_add_line(Boxes *boxes, const char *line, size_t length);

#endif
