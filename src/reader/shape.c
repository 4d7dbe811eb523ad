// Makes a rectangle of a draft's values: settles its size, and finds a blank that was not written.
#include "draft.h"

#include <limits.h>
#include <string.h>

int draft_occurrences(const Draft *draft, int number) {
    int count = 0;
    for (int i = 0; i < draft->count; i++)
        count += draft->values[i].number == number;
    return count;
}

int draft_widest_row(const Draft *draft) {
    int width = 0;
    for (int row = 0; row < draft->row_count; row++)
        width = max_int(width, span_length(draft->rows[row].values));
    return width;
}

bool draft_is_flat(const Draft *draft) {
    return draft->row_count <= 1 || draft->row_count == draft->count;
}

void layout_note(LayoutResult *result, Message note) {
    message_append(&result->note, "; ", note.text);
}

static void drop_first_row(Draft *draft) {
    int dropped = span_length(draft->rows[0].values);
    draft->count -= dropped;
    draft->row_count--;
    memmove(draft->values, draft->values + dropped, (size_t)draft->count * sizeof(Value));
    for (int row = 0; row < draft->row_count; row++) {
        draft->rows[row] = draft->rows[row + 1];
        draft->rows[row].values.first -= dropped;
        draft->rows[row].values.end -= dropped;
    }
}

// A first line like "4", "4 3" or "4 x 3" is the size, if the rest is just a board of that size.
static void take_size_line(Draft *draft, LayoutResult *result) {
    int given = span_length(draft->rows[0].values);
    if (given > 3 || (given == 3 && draft->values[1].number != BLANK) || draft->row_count < 2)
        return;
    Size size = {draft->values[0].number, draft->values[given - 1].number};
    int rest = draft->count - given;
    bool in_rows = draft->row_count > 2 && rest >= draft->row_count;
    if (!size_valid(size) ||
        (rest != size_cells(size) && !(in_rows && rest == size_cells(size) - 1)))
        return;
    for (int i = given; i < draft->count; i++)
        if (draft->values[i].number > size_cells(size))
            return;
    if (draft_occurrences(draft, size.width) == 1)
        return; // the number is a tile that the rest lacks
    drop_first_row(draft);
    if (in_rows && draft_widest_row(draft) == size.height) // rows first, as matrices are given
        size = (Size){size.height, size.width};
    draft->stated = size;
    layout_note(result,
                message("the first line is read as the size, %dx%d", size.width, size.height));
}

static void insert_blank(Draft *draft, int index) {
    memmove(&draft->values[index + 1], &draft->values[index],
            (size_t)(draft->count++ - index) * sizeof(Value));
    draft->values[index] = (Value){.number = BLANK};
}

static void put_blank_last(Draft *draft, LayoutResult *result) {
    insert_blank(draft, draft->count);
    layout_note(result, message("the blank was left out, so it is last"));
}

static bool refuse_list(int count, int cells, LayoutResult *result) {
    Message sizes = {""};
    for (Size size = {SIDE_MAX, 0}; size.width >= SIDE_MIN; size.width--) {
        size.height = cells / size.width;
        if (size_valid(size) && size_cells(size) == cells)
            message_append(&sizes, " or ", message("%dx%d", size.width, size.height).text);
    }
    if (!*sizes.text)
        return fail(&result->error, "%s make%s no board: 4x4 takes 16, with 0 for the blank",
                    text_count((size_t)count, "number").text, count == 1 ? "s" : "");
    Size near = size_square(cells + 1);
    return fail(&result->error, "%d numbers could be %s: give rows or --size%s", count, sizes.text,
                size_valid(near) ? message(" (%dx%d takes one more)", near.width, near.height).text
                                 : "");
}

// Where a list has its one empty field or line: an index, or -1.
static int hole_in_list(const Draft *draft) {
    int holes = 0;
    int hole = -1;
    for (int i = 1; i < draft->count; i++) {
        const Value *value = &draft->values[i];
        int step =
            draft->row_count == 1 ? value->field - value[-1].field : value->line - value[-1].line;
        if (step > 1) {
            holes += step - 1;
            hole = i;
        }
    }
    int border = draft->rows[0].ruled;
    if (holes == 0 && draft->row_count == 1 && draft->values[0].field > border)
        return 0;
    return holes == 1 ? hole : -1;
}

static bool shape_list(Draft *draft, Size wanted, Size *size, LayoutResult *result) {
    int count = draft->count;
    bool has_blank = draft_occurrences(draft, BLANK) > 0;
    *size = size_valid(wanted) ? wanted : size_square(count);
    if (!size_valid(*size) && !has_blank)
        *size = size_square(count + 1);
    if (!size_valid(*size))
        return refuse_list(count, count + (!has_blank && hole_in_list(draft) >= 0), result);
    if (count == size_cells(*size))
        return true;
    if (has_blank || count != size_cells(*size) - 1)
        return fail(&result->error, "a %dx%d board takes %d numbers, with the blank, not %d",
                    size->width, size->height, size_cells(*size), count);
    int hole = hole_in_list(draft);
    if (hole < 0) {
        put_blank_last(draft, result);
        return true;
    }
    insert_blank(draft, hole);
    layout_note(result, message("the empty place %d in the list is read as the blank", hole + 1));
    return true;
}

typedef Span (*Measure)(const Value *value);

// Doubled, so that neighbouring fields stand apart as columns of characters do.
static Span by_field(const Value *value) {
    return (Span){2 * value->field, 2 * value->field + 1};
}

static Span by_character(const Value *value) {
    return value->column;
}

// Measures the columns of the full rows from `first_row` on. False unless they stand apart.
static bool find_columns(const Draft *draft, int first_row, int width, Measure measure,
                         Span columns[SIDE_MAX]) {
    for (int column = 0; column < width; column++) {
        Span *span = &columns[column];
        *span = (Span){INT_MAX, 0};
        for (const Row *row = &draft->rows[first_row]; row < draft->rows + draft->row_count; row++)
            if (span_length(row->values) == width) {
                Span value = measure(&draft->values[row->values.first + column]);
                *span = (Span){min_int(span->first, value.first), max_int(span->end, value.end)};
            }
        if (span->end == 0 || (column > 0 && span->first <= span[-1].end))
            return false;
    }
    return true;
}

// The column that a short row leaves empty while it lines up with all the others, or -1.
static int empty_column(const Draft *draft, const Row *row, int width, Measure measure,
                        const Span columns[SIDE_MAX]) {
    for (int empty = 0; empty < width; empty++) {
        bool fits = true;
        for (int i = 0; i < width - 1; i++) {
            Span value = measure(&draft->values[row->values.first + i]);
            Span column = columns[i + (i >= empty)];
            fits &= value.first < column.end && value.end > column.first &&
                    (value.end < columns[empty].first || value.first > columns[empty].end);
        }
        if (fits)
            return empty;
    }
    return -1;
}

static bool fill_short_row(Draft *draft, int index, int width, LayoutResult *result) {
    const Row *row = &draft->rows[index];
    Span columns[SIDE_MAX];
    int empty = -1;
    if (find_columns(draft, 0, width, by_field, columns))
        empty = empty_column(draft, row, width, by_field, columns);
    if (empty >= 0 && columns[empty].first <= 2 * row->delimiters) {
        insert_blank(draft, row->values.first + empty);
        return true;
    }
    empty = -1;
    // A selection often starts at the first number, which shifts the first row: try without it.
    for (int first_row = 0; first_row <= min_int(index, 1) && empty < 0; first_row++)
        if (find_columns(draft, first_row, width, by_character, columns))
            empty = empty_column(draft, row, width, by_character, columns);
    if (index == draft->row_count - 1 && (empty < 0 || empty == width - 1)) {
        put_blank_last(draft, result);
        return true;
    }
    if (empty < 0)
        return false;
    insert_blank(draft, row->values.first + empty);
    layout_note(result,
                message("the gap in row %d, column %d is read as the blank", index + 1, empty + 1));
    return true;
}

// The length that most rows have, so that the odd one out gets the blame.
static int usual_width(const Draft *draft) {
    uint8_t votes[VALUES_MAX] = {0};
    int width = 0;
    int widest = draft_widest_row(draft);
    for (int row = 0; row < draft->row_count; row++) {
        bool has_room_for_widest = draft->rows[row].delimiters == widest - 1;
        int length = has_room_for_widest ? widest : span_length(draft->rows[row].values);
        if (++votes[length] > votes[width] || (votes[length] == votes[width] && length > width))
            width = length;
    }
    return width;
}

static const char *advice_for_short_row(const Draft *draft, int row, int width) {
    if (draft->rows[row].delimiters >= width - 1)
        return ": only one cell of a board may be empty or blank";
    return draft_occurrences(draft, BLANK) == 0 ? ": mark the blank with 0 or _" : "";
}

static bool shape_rows(Draft *draft, Size wanted, Size *size, LayoutResult *result) {
    *size = (Size){usual_width(draft), draft->row_count};
    bool lacks_only_blank = size_valid(*size) && draft->count == size_cells(*size) - 1 &&
                            draft_widest_row(draft) == size->width &&
                            draft_occurrences(draft, BLANK) == 0;
    for (int row = 0; row < draft->row_count; row++) {
        int length = span_length(draft->rows[row].values);
        if (length != size->width &&
            !(lacks_only_blank && fill_short_row(draft, row, size->width, result)))
            return fail(&result->error, "row %d has %s where the others have %d%s", row + 1,
                        text_count((size_t)length, "cell").text, size->width,
                        length < size->width ? advice_for_short_row(draft, row, size->width) : "");
    }
    if (!size_valid(*size))
        return fail(&result->error, "%d rows of %d make no board: each side is %d to %d",
                    size->height, size->width, SIDE_MIN, SIDE_MAX);
    if (size_valid(wanted) && !size_equal(wanted, *size))
        return fail(&result->error, "the rows make a %dx%d board, not %dx%d", size->width,
                    size->height, wanted.width, wanted.height);
    return true;
}

bool draft_shape(Draft *draft, Size wanted, Size *size, LayoutResult *result) {
    take_size_line(draft, result);
    Size stated = draft->stated;
    if (size_valid(wanted) && size_valid(stated) && !size_equal(wanted, stated))
        return fail(&result->error, "the layout says it is %dx%d, not %dx%d", stated.width,
                    stated.height, wanted.width, wanted.height);
    if (!size_valid(wanted))
        wanted = stated;
    return draft_is_flat(draft) ? shape_list(draft, wanted, size, result)
                                : shape_rows(draft, wanted, size, result);
}
