#include "fifteen/reader/grids.h"

#include "cells.h"
#include "leftovers.h"

#include "fifteen/reader/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// What a line has that matters for dividing.
typedef struct {
    int count; // of cells; a lone number, or zeros alone, make no row
    int tiles[CELLS_MAX];
    int lone_number; // or UNKNOWN
    bool is_empty;   // of tokens, as a rule of a table is too
    bool has_goal_word;
} GridLine;

static void take_longest_run(const Tokens *tokens, unsigned view, GridLine *line) {
    Tokens cells = cells_of(tokens, view);
    Run run;
    for (int at = 0; run_next(&cells, 0, &at, &run);) {
        run = run.cells->is_in_prose && !(view & VIEW_PACKED) ? run : run_widened(run);
        for (int i = 0; i < run.count && run.count > line->count && i < CELLS_MAX; i++)
            line->tiles[i] = run.cells[i].kind == TOKEN_BLANK ? BLANK : run.cells[i].value;
        line->count = clamp_int(run.count, line->count, CELLS_MAX);
    }
    free(cells.items);
}

static GridLine summarise(const char *text, size_t length) {
    Tokens tokens = lexer_read(text, length);
    GridLine line = {.lone_number = UNKNOWN, .is_empty = tokens.count == 0};
    const Token *first = tokens.items;
    bool is_comment =
        layout_is_empty_or_comment(text, length) && tokens.count > 0 && first->is_in_prose;
    int width = tokens.count > 0 ? tokens.items[tokens.count - 1].end - first->first : 0;
    bool is_one_word = width >= 3 && !memchr(text + first->first, ' ', (size_t)width) &&
                       !memchr(text + first->first, ',', (size_t)width) && tokens.count <= 3 &&
                       !(first[tokens.count - 1].delimiters > 0);
    if (!is_comment)
        take_longest_run(&tokens, is_one_word ? VIEW_PACKED | VIEW_HASH : VIEW_USUAL, &line);
    for (int i = 0; i < tokens.count; i++)
        line.has_goal_word |= !is_comment && tokens.items[i].depth == 0 &&
                              leftovers_is_goal_word(&tokens.items[i]) &&
                              (tokens.items[i].is_label || tokens.count <= 2);
    if (line.count == 1 && !first->is_in_prose)
        line.lone_number = line.tiles[0];
    bool is_zeros = true;
    for (int i = 0; i < line.count; i++)
        is_zeros &= line.tiles[i] == BLANK;
    if (is_zeros || (line.count == 1 && (first->is_in_prose || !memchr(text, ',', length))))
        line.count = 0;
    free(tokens.items);
    return line;
}

static bool is_whole(const GridSplitter *splitter) {
    LayoutResult result;
    return layout_read(text_string(&splitter->draft.lines), splitter->draft.rows_end,
                       (LayoutOptions){.size = splitter->size, .is_goal_given = true}, &result);
}

// The first rows of a board can be a smaller board, so being whole does not end a grid. It ends
// when a row cannot belong to it: the row has one of its tiles again, or is set apart and of
// another width. A grid with a mistake in it ends when it is as tall as the one before.
static bool ends_before(const GridSplitter *splitter, const GridLine *row) {
    const GridDraft *draft = &splitter->draft;
    bool repeats = false;
    for (int i = 0; i < row->count; i++)
        repeats |=
            row->tiles[i] >= 0 && row->tiles[i] <= CELLS_MAX && draft->has_tile[row->tiles[i]];
    int height = size_valid(splitter->size) ? splitter->size.height : splitter->last_height;
    if (draft->rows == 0 || (draft->rows == 1 && draft->width <= 3) || draft->awaits_goal ||
        row->has_goal_word)
        return false;
    if (draft->is_set_apart && (repeats || abs(row->count - draft->width) > 1))
        return true;
    return repeats && (draft->rows >= (height > 0 ? height : draft->width) || is_whole(splitter));
}

// The lines after its last row, such as a title or a size, go to the next grid.
static void end_grid(GridSplitter *splitter, size_t end) {
    GridDraft *draft = &splitter->draft;
    Text rest = {0};
    text_add_bytes(&rest, draft->lines.data + end, draft->lines.length - end);
    draft->lines.length = end;
    splitter->sink(splitter->context, &draft->lines, draft->first_line);
    splitter->grids++;
    splitter->last_height = draft->rows;
    text_free(&draft->lines);
    *draft = (GridDraft){.lines = rest};
}

// A first row of two or three numbers was a size, if the next is wider or it starts like "3 3".
static void add_row(GridDraft *draft, const GridLine *row, uint64_t number) {
    bool was_size = draft->rows == 1 && draft->width <= 3 &&
                    (row->count > draft->width + (draft->width == 3) || draft->is_set_apart);
    if (was_size || draft->awaits_goal || row->has_goal_word) {
        memset(draft->has_tile, 0, sizeof draft->has_tile);
        draft->rows = draft->width = 0;
    }
    bool is_size =
        draft->rows == 0 && row->count <= 3 && row->count > 1 && row->tiles[0] == row->tiles[1];
    draft->first_line = draft->first_line ? draft->first_line : number;
    draft->rows += !is_size;
    draft->width = is_size ? 0 : max_int(draft->width, row->count);
    draft->is_set_apart = draft->awaits_goal = false;
    for (int i = 0; i < row->count && !is_size; i++)
        if (row->tiles[i] >= 0 && row->tiles[i] <= CELLS_MAX)
            draft->has_tile[row->tiles[i]] = true;
}

static bool is_blank_line(const char *text, size_t length) {
    while (length > 0 && (isspace((unsigned char)text[length - 1]) || !text[length - 1]))
        length--;
    return length == 0;
}

// Past the reader's limit, nothing more is kept: the reader will refuse the grid in any case. Prose
// before a grid is dropped long before that.
static void add_line(GridSplitter *splitter, const char *text, size_t length, uint64_t number) {
    GridDraft *draft = &splitter->draft;
    GridLine line = length <= LAYOUT_BYTES_MAX ? summarise(text, length) : (GridLine){.count = 1};
    bool is_short_row = line.lone_number > 0 && draft->width == 2 && !draft->has_tile[BLANK] &&
                        !draft->is_set_apart;
    line.count += is_short_row;
    if (line.count > 0 && ends_before(splitter, &line))
        end_grid(splitter, draft->rows_end);
    if (splitter->grids + draft->rows + splitter->stated_count == 0 && line.count == 0)
        splitter->stated_count = max_int(line.lone_number, 0);
    if (line.count == 0 && draft->lines.length - draft->rows_end > LAYOUT_BYTES_MAX / 4)
        draft->lines.length = draft->rows_end;
    bool is_caption = draft->rows > 0 && !draft->is_set_apart && line.has_goal_word;
    if (draft->lines.length <= LAYOUT_BYTES_MAX) {
        text_add_bytes(&draft->lines, text, length);
        text_add(&draft->lines, "\n");
    }
    if (line.count > 0)
        add_row(draft, &line, number);
    if (line.count > 0 || is_caption)
        draft->rows_end = draft->lines.length;
    if (line.count == 0) {
        draft->is_set_apart |= !line.is_empty || is_blank_line(text, length);
        draft->awaits_goal |= line.has_goal_word && !memchr(text, ' ', length - (length > 0));
    }
}

// A rule such as "+--+--+   +--+--+" shows the columns of boxed grids that stand side by side.
static int find_bands(const char *text, size_t length, Band *bands) {
    int count = 0;
    for (size_t at = 0; at < length; at++) {
        if (!text[at] || !strchr("+- ", text[at]))
            return 0;
        bool starts = text[at] == '+' && (at == 0 || text[at - 1] == ' ');
        if (starts && count < SIDE_MAX)
            bands[count++].start = (int)at;
        if (text[at] != ' ' && count > 0)
            bands[count - 1].end = (int)at + 1;
    }
    return count;
}

// A line that starts "Goal:" above boxed grids holds for all that follow.
static void keep_heading(GridSplitter *splitter) {
    const char *goal = strstr(text_string(&splitter->draft.lines), "\nGoal:");
    if (goal) {
        splitter->heading.length = 0;
        text_add(&splitter->heading, "%.*s\n", (int)strcspn(goal + 1, "\n") + 1, goal);
    }
}

static void end_bands(GridSplitter *splitter) {
    for (int band = 0; band < splitter->band_count; band++) {
        text_add(&splitter->band_lines[band], "%s", text_string(&splitter->heading));
        splitter->sink(splitter->context, &splitter->band_lines[band], splitter->bands_line);
        splitter->grids++;
        text_free(&splitter->band_lines[band]);
    }
    splitter->band_count = 0;
}

// One box alone is read as any other grid, unless it is under the heading of a board on a sheet.
static bool starts_boxes(GridSplitter *splitter, const char *line, size_t length) {
    const Text *lines = &splitter->draft.lines;
    const char *last = text_string(lines) + lines->length - (lines->length > 0);
    while (last > text_string(lines) && last[-1] != '\n')
        last--;
    return find_bands(line, length, splitter->bands) > (strncmp(last, "Board ", 6) == 0 ? 0 : 1);
}

void grids_feed(GridSplitter *splitter, const char *line, size_t length, uint64_t number) {
    int first = splitter->bands[0].start;
    if (splitter->band_count > 0 &&
        !((int)length > first && (line[first] == '+' || line[first] == '|')))
        end_bands(splitter);
    if (splitter->band_count == 0 && starts_boxes(splitter, line, length)) {
        if (splitter->draft.rows > 1 && is_whole(splitter))
            end_grid(splitter, splitter->draft.rows_end);
        keep_heading(splitter);
        text_free(&splitter->draft.lines);
        splitter->draft = (GridDraft){0};
        splitter->band_count = find_bands(line, length, splitter->bands);
        splitter->bands_line = number + 1;
    }
    for (int band = 0; band < splitter->band_count; band++) {
        Text *lines = &splitter->band_lines[band];
        int start = min_int(splitter->bands[band].start, (int)length);
        if (lines->length <= LAYOUT_BYTES_MAX)
            text_add(lines, "%.*s\n", min_int(splitter->bands[band].end, (int)length) - start,
                     line + start);
    }
    if (splitter->band_count == 0)
        add_line(splitter, line, length, number);
}

void grids_finish(GridSplitter *splitter) {
    end_bands(splitter);
    if (splitter->draft.rows > (splitter->bands_line > 0))
        end_grid(splitter, splitter->draft.lines.length);
    text_free(&splitter->heading);
    text_free(&splitter->draft.lines);
}
