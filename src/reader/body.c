#include "body.h"

#include <string.h>

// Rows that are plainly a board's.

static bool is_mostly_numbers(Span row) {
    return span_numbers(row) > span_words(row);
}

// The rows from the first to the last that is mostly numbers and is about as wide as the widest.
static Rows solid_rows(Rows passage) {
    int width = 0;
    for (int row = 0; row < passage.count; row++)
        if (is_mostly_numbers(passage.items[row]))
            width = max_int(width, span_numbers(passage.items[row]));
    // Each of several boards that stand side by side may have a gap in the same line.
    Tally tally = tally_of(passage);
    int gaps = min_int(tally_boards(&tally), width / 2);
    Rows solid = {0};
    for (Span *row = passage.items; row < passage.items + passage.count; row++) {
        bool is_wide = span_numbers(*row) >= width - gaps || span_length(*row) >= width;
        if (!is_mostly_numbers(*row) || !is_wide || span_length(*row) < SIDE_MIN)
            continue;
        if (!solid.items)
            solid.items = row;
        solid.count = (int)(row - solid.items) + 1;
    }
    return solid;
}

// Rows that could be more of it.

// How many cells a board gains by growing: a row, or for a list the step to the next square.
static int growth(Rows body) {
    int width = max_int(rows_width(body), SIDE_MIN);
    int side = 1;
    while (side * side < width)
        side++;
    return body.count > 1 ? width : min_int(width, 2 * side + 1);
}

static bool has_blank(Rows body, const Tally *tally) {
    return tally->of[BLANK] > 0 || tally->numbers < body.count * rows_width(body);
}

// How many of the row's numbers the body lacks, and would have if it grew.
static int count_next_tiles(Rows body, const Tally *tally, Span row) {
    int width = growth(body);
    int highest = clamp_int(tally->distinct + width, TILES_MIN, SIDE_MAX * width - 1);
    int count = 0;
    for (const Field *cell = row.first; cell < row.end; cell++)
        if (could_be_tile(cell) && cell->value != BLANK && cell->value <= highest &&
            tally->of[cell->value] == 0)
            count++;
    return count;
}

Span row_nearest_cells(Span row, Side side, int count) {
    count = min_int(count, span_length(row));
    return side == SIDE_BELOW ? (Span){row.first, row.first + count}
                              : (Span){row.end - count, row.end};
}

// Whether the row is no further from the body than its rows are from each other.
static bool is_near(Rows body, Span row, Side side) {
    Span cells = rows_span(body);
    int distance = side == SIDE_BELOW ? row.first->line - cells.end[-1].line
                                      : cells.first->line - row.end[-1].line;
    int step = body.count == 1 ? 2 : 1;
    for (int i = 1; i < body.count; i++)
        step = max_int(step, body.items[i].first->line - body.items[i - 1].end[-1].line);
    return distance <= step;
}

bool body_could_go_on(Rows body, Span row, Side side) {
    if (!is_near(body, row, side))
        return false;
    Tally tally = tally_of(body);
    int width = growth(body);
    row = row_nearest_cells(row, side, width);
    // One cell of the row may be a typo, and one the blank, if the body has none.
    int tiles = has_blank(body, &tally) ? width - 1 : width - 2;
    return count_next_tiles(body, &tally, row) >= max_int(tiles, 1);
}

// The last line of a long list may be short, but it has only cells that the list still needs.
static bool is_end_of_list(Rows body, Span row) {
    Tally tally = tally_of(body);
    int needed = count_next_tiles(body, &tally, row);
    if (!has_blank(body, &tally))
        needed += min_int(tally_of((Rows){&row, 1}).of[BLANK], 1);
    bool is_close = row.first->line - row.first[-1].line <= 1;
    return is_close && span_words(row) == 0 && needed > 0 && needed == span_numbers(row);
}

// A slash comes between the rows of a board, however unlike they are.
static bool is_slashed_on(Span above, Span below) {
    const Field *last = above.end - 1;
    return last->line == below.first->line && count_between(last, below.first, "/") > 0;
}

// A # for the blank cuts its row short, and makes a comment of any more rows on the line.
static bool is_cut_short(Span above, Span row) {
    const char *end = field_end(row.end - 1);
    return row.first->line == above.end[-1].line && end[strspn(end, " " DELIMITERS)] == '#';
}

static bool goes_on_below(Rows body, Span row) {
    Span last = body.items[body.count - 1];
    if (is_slashed_on(last, row) || is_cut_short(last, row))
        return true;
    return body_could_go_on(body, row, SIDE_BELOW) || is_end_of_list(body, row);
}

static bool goes_on_above(Rows body, Span row) {
    return is_slashed_on(row, body.items[0]) || body_could_go_on(body, row, SIDE_ABOVE);
}

static Rows with_neighbours(Rows body, Rows passage) {
    const Span *end = passage.items + passage.count;
    while (body.items + body.count < end && goes_on_below(body, body.items[body.count]))
        body.count++;
    while (body.items > passage.items && goes_on_above(body, body.items[-1])) {
        body.items--;
        body.count++;
    }
    return body;
}

// Rows and columns that only number or measure it.

// The numbers of a row or a column that might be no part of a board.
typedef struct {
    int values[SIDE_MAX + 1];
    int count;
} Heading;

static void add_to_heading(Heading *heading, const Field *cell) {
    if (cell->kind == FIELD_NUMBER && heading->count < COUNT_OF(heading->values))
        heading->values[heading->count++] = cell->value;
}

// Whether the boards have all of these tiles without them. One such number could be a typo, so
// there must be two.
static bool is_spare(const Heading *heading, const Tally *tally) {
    int boards = tally_boards(tally);
    int tiles = 0;
    for (int i = 0; i < heading->count; i++) {
        int value = heading->values[i];
        if (value == BLANK)
            continue;
        int times = 0;
        for (int other = 0; other < heading->count; other++)
            if (heading->values[other] == value)
                times++;
        if (value > CELLS_MAX || tally->of[value] < boards + times)
            return false;
        tiles++;
    }
    return tiles >= 2;
}

static bool counts_up(const Heading *heading) {
    for (int i = 0; i < heading->count; i++)
        if (heading->values[i] != heading->values[0] + i)
            return false;
    return heading->values[0] <= 1;
}

// "3 4", or "3 4 2" with a count of boards.
static bool gives_size(const Heading *heading, const Tally *tally) {
    int cells = heading->values[0] * heading->values[1];
    return heading->count <= 3 && (cells == tally->distinct || cells == tally->distinct + 1);
}

// Whether the last row has those numbers too, so that either row might be the one to lose.
static bool is_echoed_below(const Heading *heading, Rows body) {
    Tally last = tally_of((Rows){&body.items[body.count - 1], 1});
    int first = body.items[body.count - 1].first->value;
    bool starts_with_its_number = first == body.count - 1 || first == body.count - 2;
    for (int i = 0; i < heading->count; i++)
        if (heading->values[i] != BLANK && last.of[heading->values[i]] == 0)
            return false;
    return !(starts_with_its_number && last.numbers > heading->count);
}

static Rows without_headings(Rows body) {
    Tally tally = tally_of(body);
    Heading top = {0};
    for (const Field *cell = body.items[0].first; cell < body.items[0].end; cell++)
        add_to_heading(&top, cell);
    bool is_spare_top = is_spare(&top, &tally);
    bool numbers_columns = is_spare_top && counts_up(&top) && !is_echoed_below(&top, body);
    if (numbers_columns || (is_spare_top && gives_size(&top, &tally))) {
        body.items++;
        body.count--;
    }
    Heading left = {0};
    for (int row = 0; row < body.count; row++)
        add_to_heading(&left, body.items[row].first);
    bool is_whole_column = left.count == body.count && tally.distinct >= TILES_MIN;
    for (int row = 0; row < body.count; row++)
        is_whole_column &= span_length(body.items[row]) > 1;
    if (is_whole_column && is_spare(&left, &tally) && counts_up(&left))
        for (int row = 0; row < body.count; row++)
            body.items[row].first++;
    return body;
}

Rows body_of(Rows passage) {
    Rows solid = solid_rows(passage);
    if (solid.count == 0)
        return passage;
    return without_headings(with_neighbours(solid, passage));
}
