// Divides a text of several boards into one text for each, a line at a time and in bounded memory.
#ifndef FIFTEEN_GRIDS_H
#define FIFTEEN_GRIDS_H

#include "fifteen/reader/layout_result.h"

// The text of one board. Lines are counted in the whole input.
typedef struct {
    Text text;
    uint64_t first_line;
    uint64_t first_row_line;
} Grid;

// The line that the result of reading this grid is about.
uint64_t grid_line_of(const Grid *grid, const LayoutResult *result);

typedef void (*GridSink)(void *context, const Grid *grid);

typedef struct GridSplitter GridSplitter;

typedef struct {
    int grids;
    int stated; // This is the count that the input starts with, or 0 if it has none.
} GridCount;

// The size may be ANY_SIZE.
GridSplitter *grids_start(Size size, GridSink sink, void *context);
// Takes the next line of the input, without its line end.
void grids_feed(GridSplitter *splitter, const char *line, size_t length);
// Passes on the last board, and frees the splitter.
GridCount grids_finish(GridSplitter *splitter);

#endif
