#include "fifteen/reader/grids.h"

#include "draft.h"

#include "fifteen/reader/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_whole_grid(const GridSplitter *splitter) {
    LayoutResult result;
    return layout_read(text_string(&splitter->lines), splitter->lines.length, splitter->size,
                       &result);
}

// The first rows of a board can be a smaller board, so being whole does not end a grid. It ends
// when a row cannot belong to it: the row has one of its tiles again, or is set apart and of
// another width. A grid with a mistake in it ends when it is as tall as the one before.
static bool ends_before(const GridSplitter *splitter, const Draft *row) {
    bool repeats = false;
    for (int i = 0; i < row->count; i++) {
        int tile = row->values[i].number;
        repeats |= tile >= 0 && tile <= CELLS_MAX && splitter->has_tile[tile];
    }
    int height = size_valid(splitter->size) ? splitter->size.height : splitter->last_height;
    bool is_size_line = splitter->rows == 1 && splitter->width <= 3;
    if (splitter->rows == 0 || is_size_line)
        return false;
    if (splitter->is_set_apart && (repeats || abs(row->count - splitter->width) > 1))
        return true;
    return repeats &&
           (splitter->rows >= (height > 0 ? height : splitter->width) || is_whole_grid(splitter));
}

static bool end_grid(GridSplitter *splitter, Text *grid, uint64_t *first_line) {
    text_free(grid);
    *grid = splitter->lines;
    *first_line = splitter->first_line;
    *splitter = (GridSplitter){.size = splitter->size,
                               .last_height = splitter->rows,
                               .grids = splitter->grids + 1,
                               .stated_count = splitter->stated_count};
    return true;
}

static void add_row(GridSplitter *splitter, const Draft *row, uint64_t number) {
    if (splitter->rows == 1 &&
        row->count > splitter->width + (splitter->width == 3)) { // that was the size
        memset(splitter->has_tile, 0, sizeof splitter->has_tile);
        splitter->rows = 0;
    } else if (splitter->rows == 0) {
        splitter->first_line = number;
    }
    splitter->rows++;
    splitter->width = max_int(splitter->width, row->count);
    splitter->is_set_apart = false;
    for (int i = 0; i < row->count; i++)
        if (row->values[i].number >= 0 && row->values[i].number <= CELLS_MAX)
            splitter->has_tile[row->values[i].number] = true;
}

// A lone number is a count or a size, unless it is a short row of a board two cells wide. Zeros
// alone end the input of many contests.
static bool is_row(const GridSplitter *splitter, const Draft *draft) {
    if (draft->count == draft_occurrences(draft, BLANK))
        return false;
    return draft->count > 1 ||
           (splitter->width == 2 && !splitter->has_tile[BLANK] && !splitter->is_set_apart);
}

static bool is_empty(const char *line, size_t length) {
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    return length == 0;
}

bool grids_feed(GridSplitter *splitter, const char *line, size_t length, uint64_t number,
                Text *grid, uint64_t *first_line) {
    Draft draft;
    if (!line)
        return splitter->rows > 0 && end_grid(splitter, grid, first_line);
    if (length > LAYOUT_BYTES_MAX || !scan_values(line, length, DIALECT_HEX, &draft)) {
        text_add(&splitter->lines, "%*s",
                 splitter->lines.length > LAYOUT_BYTES_MAX ? 0 : LAYOUT_BYTES_MAX + 1,
                 ""); // the reader refuses a text this long
        splitter->rows++;
        return false;
    }
    bool has_row = is_row(splitter, &draft);
    bool has_ended =
        has_row && ends_before(splitter, &draft) && end_grid(splitter, grid, first_line);
    if (has_row)
        add_row(splitter, &draft, number);
    else
        splitter->is_set_apart |=
            draft.count > 0 || span_length(draft.first_words) > 0 || is_empty(line, length);
    if (!has_row && draft.count == 1 &&
        splitter->grids + splitter->rows + splitter->stated_count == 0)
        splitter->stated_count = draft.values[0].number;
    // What is no row stays with the grid, so that its reader can judge whether to skip it.
    bool is_bare_count =
        !has_row && draft.count > 0 && (draft.skipped_count == 0 || splitter->rows == 0);
    if (!is_bare_count && splitter->lines.length <= LAYOUT_BYTES_MAX) {
        text_add_bytes(&splitter->lines, line, length);
        text_add(&splitter->lines, "\n");
    }
    return has_ended;
}

static bool read_both(const Text halves[2], Size size, LayoutResult *result) {
    LayoutResult goal;
    if (!layout_read(text_string(&halves[0]), halves[0].length, size, result))
        return false;
    if (!layout_read(text_string(&halves[1]), halves[1].length, result->board.size, &goal))
        return fail(&result->error, "in the second layout, %s", goal.error.text);
    result->has_goal = true;
    result->goal = goal.board;
    return true;
}

// Returns how many grids there are, and keeps the first two.
static int split_in_turn(const char *text, size_t length, Size size, Text halves[2]) {
    GridSplitter splitter = {.size = size};
    Text extra = {0};
    uint64_t first_line;
    for (size_t at = 0, end = 0; at < length; at = ++end) {
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        grids_feed(&splitter, text + at, end - at, 0,
                   splitter.grids < 2 ? &halves[splitter.grids] : &extra, &first_line);
        end += end + 1 < length && text[end] == '\r' && text[end + 1] == '\n';
    }
    grids_feed(&splitter, NULL, 0, 0, splitter.grids < 2 ? &halves[splitter.grids] : &extra,
               &first_line);
    text_free(&splitter.lines);
    text_free(&extra);
    return splitter.grids;
}

// Each row has a row of both boards, or else the first half of the rows is the first board.
static void split_values(const Draft *draft, bool is_side_by_side, Text halves[2]) {
    for (const Row *row = draft->rows; row < draft->rows + draft->row_count; row++) {
        int middle = is_side_by_side ? (row->values.first + row->values.end) / 2 : draft->count / 2;
        for (int i = row->values.first; i < row->values.end; i++)
            text_add(&halves[i >= middle], "%d%c", draft->values[i].number,
                     i + 1 == middle || i + 1 == row->values.end ? '\n' : ' ');
    }
}

bool grids_read_pair(const char *text, size_t length, Size size, LayoutResult *result) {
    Text halves[2] = {{0}};
    Draft draft;
    if (layout_read(text, length, size, result))
        return result->has_goal ||
               fail(&result->error, "--goal second takes two layouts, but there is only one");
    int count = length <= LAYOUT_BYTES_MAX ? split_in_turn(text, length, size, halves) : 0;
    bool is_read = count == 2 && read_both(halves, size, result);
    for (int tries = 0;
         tries < 2 && !is_read && count > 0 && scan_values(text, length, DIALECT_USUAL, &draft);
         tries++) {
        LayoutResult other;
        text_free(&halves[0]);
        text_free(&halves[1]);
        split_values(&draft, tries == 0, halves);
        is_read = read_both(halves, size, &other) && !*other.note.text;
        if (is_read)
            *result = other;
    }
    text_free(&halves[0]);
    text_free(&halves[1]);
    return is_read ||
           (count > 2 &&
            fail(&result->error, "--goal second takes two layouts, but there are %d", count));
}
