// Texts that hold several boards.
#ifndef FIFTEEN_GRIDS_H
#define FIFTEEN_GRIDS_H

#include "fifteen/reader/layout_result.h"

// Divides lines into grids, as contests give them. Start from {size}, which may be ANY_SIZE.
typedef struct {
    Size size;
    Text lines; // of the grid so far
    uint64_t first_line;
    bool has_tile[CELLS_MAX + 1];
    int rows;
    int width;
    bool is_set_apart; // from the next row, by an empty line, a title or a lone number
    int last_height;
    int grids;        // that have ended
    int stated_count; // a lone number at the very start, or 0
} GridSplitter;

// Takes the line of this number, or NULL at the end. If that ends a grid, it returns true, replaces
// `grid` with its text, and sets the line where it began.
bool grids_feed(GridSplitter *splitter, const char *line, size_t length, uint64_t number,
                Text *grid, uint64_t *first_line);

// Reads a board and then its goal, one after the other or side by side.
bool grids_read_pair(const char *text, size_t length, Size size, LayoutResult *result);

#endif
