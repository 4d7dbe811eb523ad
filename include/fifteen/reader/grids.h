// Divides a text of several boards into one text for each, a line at a time and in bounded memory.
#ifndef FIFTEEN_GRIDS_H
#define FIFTEEN_GRIDS_H

#include "fifteen/board/board.h"

// Takes the text of one board, and the number of the line where its cells begin.
typedef void (*GridSink)(void *context, const Text *grid, uint64_t line);

// The lines of one board so far.
typedef struct {
    Text lines;
    size_t rows_end; // in `lines`, of its last row and any caption straight after that
    uint64_t first_line;
    bool has_tile[CELLS_MAX + 1];
    int rows;
    int width;
    bool is_set_apart; // from the next row, by an empty line, a title or a lone number
    bool awaits_goal;  // a label for one has come since its last row
} GridDraft;

// The columns of text that one of several boxed grids takes, when they stand side by side.
typedef struct {
    int start;
    int end;
} Band;

// Start from {size, sink, context}. The size may be ANY_SIZE.
typedef struct {
    Size size;
    GridSink sink;
    void *context;
    GridDraft draft;
    int band_count;
    Band bands[SIDE_MAX];
    Text band_lines[SIDE_MAX]; // of each so far
    uint64_t bands_line;
    Text heading; // the line above them that gives their goal, if any
    int last_height;
    int grids;        // that have ended
    int stated_count; // a lone number at the very start, or 0
} GridSplitter;

void grids_feed(GridSplitter *splitter, const char *line, size_t length, uint64_t number);
// Passes on the last board, and frees the splitter.
void grids_finish(GridSplitter *splitter);

#endif
