#include "fifteen/reader/grids.h"

#include "boxes.h"
#include "grid_line.h"

#include "fifteen/base/memory.h"
#include "fifteen/reader/layout.h"

#include <stdlib.h>

// The rows of one board so far.
typedef struct {
    Tally tally;
    int count;
    int width;
    bool may_be_size;  // There is only one row, of two or three bare numbers.
    bool is_set_apart; // An empty line, a title or a lone number has come since the last row.
} Seen;

struct GridSplitter {
    Size size;
    GridSink sink;
    void *context;
    uint64_t line;
    Grid grid;
    size_t own_length;  // The text after this goes to the next grid, if there is one.
    uint64_t own_lines; // This is the last line before there.
    Seen seen;
    Boxes boxes;
    uint64_t boxes_line;
    // A goal before the first grid stands for all that follow, until another takes its place.
    // Otherwise a goal belongs to the grid before it.
    Text heading;
    bool is_in_heading;
    int last_height;
    GridCount count;
};

GridSplitter *grids_start(Size size, GridSink sink, void *context) {
    GridSplitter *splitter = memory_allocate(1, sizeof *splitter);
    *splitter =
        (GridSplitter){.size = size, .sink = sink, .context = context, .grid.first_line = 1};
    return splitter;
}

uint64_t grid_line_of(const Grid *grid, const LayoutResult *result) {
    return result->line > 0 ? grid->first_line + (uint64_t)result->line - 1 : grid->first_row_line;
}

// Ending a grid.

static void pass_on(GridSplitter *splitter, Grid *grid) {
    text_add_bytes(&grid->text, text_string(&splitter->heading), splitter->heading.length);
    splitter->sink(splitter->context, grid);
    splitter->count.grids++;
    text_free(&grid->text);
}

// The lines after its own, such as a title or a size, go to the next grid.
static void end_grid(GridSplitter *splitter) {
    Grid grid = splitter->grid;
    splitter->grid = (Grid){.first_line = splitter->own_lines + 1};
    text_add_bytes(&splitter->grid.text, text_string(&grid.text) + splitter->own_length,
                   grid.text.length - splitter->own_length);
    grid.text.length = splitter->own_length;
    if (splitter->is_in_heading) {
        text_free(&splitter->heading);
        text_add(&splitter->heading, "\n%.*s", (int)grid.text.length, text_string(&grid.text));
        text_free(&grid.text);
    } else {
        pass_on(splitter, &grid);
        splitter->last_height = splitter->seen.count;
    }
    splitter->is_in_heading = false;
    splitter->own_length = 0;
    splitter->seen = (Seen){0};
}

static void forget_text(GridSplitter *splitter) {
    text_free(&splitter->grid.text);
    splitter->grid = (Grid){.first_line = splitter->line};
    splitter->own_length = 0;
    splitter->seen = (Seen){0};
}

// Where a grid ends.

static bool has_blank(const Seen *seen) {
    return seen->tally.of[BLANK] > 0 || seen->tally.numbers < seen->count * seen->width;
}

// Whether the rows could be a board, but for one typo, or are as many as a board is likely to have.
static bool is_full(const GridSplitter *splitter) {
    const Seen *seen = &splitter->seen;
    int cells = seen->count * seen->width;
    int tiles = 0;
    for (int tile = 0; tile <= min_int(cells, CELLS_MAX); tile++)
        if (seen->tally.of[tile] > 0)
            tiles++;
    int height = size_valid(splitter->size) ? splitter->size.height : splitter->last_height;
    bool is_tall = seen->count >= max_int(height > 0 ? height : seen->width, SIDE_MIN);
    return is_tall || (cells > TILES_MIN && tiles >= seen->tally.numbers - 1);
}

static int count_repeats(const Seen *seen, const GridLine *row) {
    bool row_has_blank = row->tally.of[BLANK] > 0 || row->cells == seen->width - 1;
    int repeats = row_has_blank && has_blank(seen) ? 1 : 0;
    for (int tile = 1; tile <= CELLS_MAX; tile++)
        if (seen->tally.of[tile] > 0)
            repeats += row->tally.of[tile];
    return repeats;
}

// The first rows of a board can be a smaller board, so being whole does not end a grid. It ends at
// a row that one typo cannot explain.
static bool ends_before(const GridSplitter *splitter, const GridLine *row) {
    const Seen *seen = &splitter->seen;
    if (seen->count == 0 || (seen->count == 1 && seen->width <= TILES_MIN))
        return false;
    int repeats = count_repeats(seen, row);
    bool is_other_width = abs(row->cells - seen->width) > 1;
    if (seen->is_set_apart && (repeats >= 2 || is_other_width))
        return true;
    return repeats >= (seen->is_set_apart ? 1 : 2) && is_full(splitter);
}

// Lines.

// Whether the row is like "3 3", or "3 3 2" with a count.
static bool has_side_twice(const GridLine *row) {
    for (int side = SIDE_MIN; side <= SIDE_MAX; side++)
        if (row->tally.of[side] >= 2)
            return row->cells <= 3;
    return false;
}

// A first row of two or three numbers was a size, if it has a side twice or the next row is unlike
// it.
static void add_row(GridSplitter *splitter, const GridLine *row) {
    Seen *seen = &splitter->seen;
    bool is_unlike =
        row->cells > seen->width + 1 || (row->cells == 3 && seen->width == 2) || seen->is_set_apart;
    if (seen->may_be_size && is_unlike)
        *seen = (Seen){0};
    if (splitter->grid.first_row_line == 0)
        splitter->grid.first_row_line = splitter->line;
    if (seen->count == 0 && row->is_bare && has_side_twice(row))
        return;
    for (int tile = 0; tile <= CELLS_MAX; tile++)
        seen->tally.of[tile] += row->tally.of[tile];
    seen->tally.numbers += row->tally.numbers;
    seen->may_be_size = seen->count == 0 && row->cells <= 3 && row->is_bare;
    seen->count++;
    seen->width = max_int(seen->width, row->cells);
    seen->is_set_apart = false;
}

// What a line is depends a little on the rows above it.
static LineKind kind_after(const Seen *seen, const GridLine *line) {
    bool is_zeros = line->tally.numbers > 0 && line->tally.numbers == line->cells &&
                    line->tally.of[BLANK] == line->cells;
    if (is_zeros && has_blank(seen))
        return LINE_EMPTY;
    bool is_narrow_row =
        seen->width == 2 && !seen->is_set_apart && line->cells > 0 && line->cells <= 2;
    if (is_narrow_row && !has_blank(seen) && line->kind != LINE_LABEL)
        return LINE_ROW;
    return line->kind;
}

static void start_goal(GridSplitter *splitter) {
    bool has_grid = splitter->grid.first_row_line > 0;
    if (splitter->heading.length > 0 || splitter->is_in_heading ||
        (splitter->count.grids == 0 && !has_grid)) {
        if (has_grid)
            end_grid(splitter);
        forget_text(splitter);
        splitter->is_in_heading = true;
    }
    splitter->seen = (Seen){0};
}

// Past the reader's limit nothing more is kept, since the reader will refuse the grid in any case.
// Prose before a grid is dropped long before that.
static void keep_text(GridSplitter *splitter, LineKind kind, const char *text, size_t length) {
    Text *kept = &splitter->grid.text;
    if (kind != LINE_ROW && kept->length - splitter->own_length > LAYOUT_BYTES_MAX / 4) {
        kept->length = splitter->own_length;
        splitter->own_lines = splitter->line - 1;
        if (kept->length == 0)
            splitter->grid.first_line = splitter->line;
    }
    if (kept->length > LAYOUT_BYTES_MAX)
        return;
    text_add_bytes(kept, text, kind == LINE_EMPTY ? 0 : length);
    text_add_bytes(kept, "\n", 1);
}

static void add_line(GridSplitter *splitter, const char *text, size_t length) {
    Seen *seen = &splitter->seen;
    GridLine line = grid_line_read(text, length);
    LineKind kind = kind_after(seen, &line);
    bool has_goal = line.names_goal || line.leads_to_goal;
    bool is_pair = has_goal && kind == LINE_ROW && line.has_start;
    if (has_goal && !is_pair)
        start_goal(splitter);
    else if (kind == LINE_ROW && ends_before(splitter, &line))
        end_grid(splitter);
    bool is_first = splitter->count.grids == 0 && splitter->grid.first_row_line == 0;
    if (kind == LINE_NUMBER && is_first && splitter->count.stated == 0)
        splitter->count.stated = line.number;
    keep_text(splitter, kind, text, length);
    // A caption stays with the grid, since it might be a row with a typo.
    bool is_caption = kind == LINE_TEXT && seen->count > 0 && !seen->is_set_apart;
    if (kind == LINE_ROW || is_caption || has_goal) {
        splitter->own_length = splitter->grid.text.length;
        splitter->own_lines = splitter->line;
    }
    if (kind == LINE_ROW)
        add_row(splitter, &line);
    else if (kind != LINE_RULE)
        seen->is_set_apart = true;
    bool ends_grid = splitter->is_in_heading || splitter->grid.first_row_line > 0;
    if (line.names_goal && ends_grid)
        end_grid(splitter);
}

// Boxes.

static void end_boxes(GridSplitter *splitter) {
    for (int i = 0; i < splitter->boxes.count; i++) {
        Grid grid = {splitter->boxes.items[i].lines, splitter->boxes_line,
                     splitter->boxes_line + 1};
        pass_on(splitter, &grid);
    }
    splitter->boxes.count = 0;
    forget_text(splitter);
}

// On a sheet, one row of numbers that is in no box is an answer that has been filled in.
static bool has_grid(const GridSplitter *splitter) {
    bool is_on_sheet = splitter->boxes_line > 0;
    if (splitter->is_in_heading)
        return splitter->seen.count > 0;
    return is_on_sheet ? splitter->seen.count > 1 : splitter->grid.first_row_line > 0;
}

void grids_feed(GridSplitter *splitter, const char *line, size_t length) {
    splitter->line++;
    if (boxes_add_line(&splitter->boxes, line, length))
        return;
    if (splitter->boxes.count > 0)
        end_boxes(splitter);
    splitter->boxes = boxes_under(line, length);
    if (splitter->boxes.count == 0) {
        add_line(splitter, line, length);
        return;
    }
    if (has_grid(splitter))
        end_grid(splitter);
    splitter->boxes_line = splitter->line;
    boxes_add_line(&splitter->boxes, line, length);
}

GridCount grids_finish(GridSplitter *splitter) {
    if (splitter->boxes.count > 0)
        end_boxes(splitter);
    splitter->own_length = splitter->grid.text.length;
    if (has_grid(splitter))
        end_grid(splitter);
    GridCount count = splitter->count;
    // A lone number at the start may have been the size.
    if (count.stated == splitter->last_height)
        count.stated = 0;
    text_free(&splitter->heading);
    text_free(&splitter->grid.text);
    free(splitter);
    return count;
}
