#include "shape.h"

#include <stdlib.h>

// Rows.

// In "1 2 3; 4 5 6; 7 8 0" the semicolon ends a row, because it is rarer than the space.
static void divide_at(Draft *draft, const char *delimiter) {
    Span list = draft->rows[0];
    Draft divided = {.rows[0] = list, .height = 1};
    for (Field *cell = list.first + 1; cell < list.end; cell++) {
        if (count_between(cell - 1, cell, delimiter) == 0)
            continue;
        if (divided.height == SIDE_MAX)
            return;
        divided.rows[divided.height - 1].end = cell;
        divided.rows[divided.height++] = (Span){cell, list.end};
    }
    if (2 * divided.height <= span_length(list) + 1)
        *draft = divided;
}

// Two cells of a grid may be absent: a tile that was left out, and a blank that is only a gap.
static int absent_cells_max(bool has_blank) {
    return has_blank ? 1 : 2;
}

// Rows that are too uneven for a grid with one typo may be one list. Rows as long as the side are a
// grid, whatever else is wrong with them.
static bool is_wrapped_list(Rows rows) {
    int shortest = span_length(rows.items[0]);
    int longest = shortest;
    for (int row = 1; row < rows.count; row++) {
        if (rows.items[row].first != rows.items[row - 1].end)
            return false;
        shortest = min_int(shortest, span_length(rows.items[row]));
        longest = max_int(longest, span_length(rows.items[row]));
    }
    Span list = rows_span(rows);
    bool is_square =
        size_valid(size_square(span_length(list))) && longest * longest != span_length(list);
    int marks = span_length(list) - span_numbers(list);
    bool has_blank = marks > 0 || tally_of(rows).of[BLANK] > 0;
    return rows_width(rows) - shortest > absent_cells_max(has_blank) && is_square && marks <= 1;
}

void shape_rows(Draft *draft) {
    static const char *const ROW_ENDS[] = {";", "|", ","};
    for (int i = 0; i < COUNT_OF(ROW_ENDS) && draft->height == 1; i++)
        divide_at(draft, ROW_ENDS[i]);
    Rows rows = draft_rows(draft);
    if (draft->height <= SIDE_MAX && is_wrapped_list(rows))
        *draft = (Draft){.rows[0] = rows_span(rows), .height = 1};
}

// Sizes.

// The size with this many cells that has the wanted sides, or else ANY_SIZE.
static Size size_with(int cells, Size wanted) {
    Size size = wanted;
    if (wanted.width == 0 && wanted.height == 0)
        return size_square(cells);
    if (wanted.width == 0)
        size.width = cells / wanted.height;
    if (wanted.height == 0)
        size.height = cells / wanted.width;
    return size_valid(size) && size_cells(size) == cells ? size : ANY_SIZE;
}

static bool is_oblong(int cells) {
    for (int width = SIDE_MIN; width <= SIDE_MAX; width++)
        if (size_valid(size_with(cells, (Size){width, 0})))
            return !size_valid(size_square(cells));
    return false;
}

static bool size_of_list(Span list, Size wanted, Size *size, Fault *fault) {
    Tally tally = tally_of((Rows){&list, 1});
    int with_blank = tally.numbers + (tally.of[BLANK] == 0 ? 1 : 0);
    *size = size_with(with_blank, wanted);
    if (!size_valid(*size))
        *size = size_with(tally.numbers, wanted);
    if (size_valid(*size))
        return true;
    bool is_free = wanted.width == 0 && wanted.height == 0;
    bool has_typo = span_length(list) > with_blank || with_blank > tally.distinct + 1;
    if (is_free && !has_typo && tally_is_whole(&tally) && is_oblong(with_blank)) {
        *fault = (Fault){.kind = FAULT_OBLONG_LIST, .count = with_blank};
        return false;
    }
    // The list is no board, but with a size the wrong cell or the missing tile can be named.
    *size = size_with(span_length(list), wanted);
    if (!size_valid(*size))
        *size = size_with(with_blank + 1, wanted);
    *fault = (Fault){.kind = FAULT_LIST_LENGTH, .count = tally.numbers, .wanted = wanted};
    fault->tiles = (Tiles){{SIDE_MAX, SIDE_MAX}, tally, tally.of[BLANK]};
    return size_valid(*size) && tally.numbers > 1;
}

// The row that is the least like the others, where the rows are too uneven for one typo.
static bool fail_by_row_length(Rows rows, Fault *fault) {
    int width = 0;
    int most = 0;
    for (int row = 0; row < rows.count; row++) {
        int length = span_length(rows.items[row]);
        int alike = 0;
        for (int other = 0; other < rows.count; other++)
            if (span_length(rows.items[other]) == length)
                alike++;
        if (alike > most) {
            most = alike;
            width = length;
        }
    }
    int odd = 0;
    for (int row = 0; row < rows.count; row++)
        if (abs(span_length(rows.items[row]) - width) > abs(span_length(rows.items[odd]) - width))
            odd = row;
    *fault = (Fault){.kind = FAULT_ROW_LENGTH,
                     .line = rows.items[odd].first->line,
                     .row = odd + 1,
                     .text = span_length(rows.items[odd]) > 0 ? span_excerpt(rows.items[odd])
                                                              : NO_MESSAGE,
                     .count = span_length(rows.items[odd]),
                     .size.width = width};
    return false;
}

// With the blank in one of two rows and a typo in the other, neither has all its numbers.
static bool are_both_short(Rows rows, int width) {
    Tally tally = tally_of(rows);
    if (rows.count != 2 || tally.numbers != 2 * width || tally.of[BLANK] > 0)
        return false;
    bool has_mark = span_length(rows.items[0]) > width || span_length(rows.items[1]) > width;
    bool has_higher_tile = width < SIDE_MAX && tally.of[2 * width + 1] > 0;
    return width < SIDE_MIN || has_mark || has_higher_tile;
}

bool shape_size(Draft *draft, Size wanted, Size *size, Fault *fault) {
    if (draft->height == 1)
        return size_of_list(draft->rows[0], wanted, size, fault);
    Rows rows = draft_rows(draft);
    *size = (Size){rows_width(rows), draft->height};
    if (are_both_short(rows, size->width))
        size->width++;
    if (!size_valid(*size)) {
        *fault = (Fault){.kind = FAULT_SIDE, .size = *size};
        return false;
    }
    int absent = 0;
    for (int row = 0; row < rows.count; row++)
        absent += max_int(size->width - span_length(rows.items[row]), 0);
    Tally tally = tally_of(rows);
    bool has_blank = tally.of[BLANK] > 0 || tally.numbers + absent < size_cells(*size);
    return absent <= absent_cells_max(has_blank) || fail_by_row_length(rows, fault);
}
