// Makes a rectangle of a draft's values: settles its size, and the length of its rows.
#include "draft.h"

// Whether the first `given` values are the size, and the rest just a board of that size.
static bool starts_with_size(const Draft *draft, int given, bool in_rows) {
    Size size = {draft->values[0].number, draft->values[given - 1].number};
    int rest = draft->count - given;
    if (!size_valid(size) ||
        (rest != size_cells(size) && !(in_rows && rest == size_cells(size) - 1)))
        return false;
    for (int i = given; i < draft->count; i++)
        if (draft->values[i].number > size_cells(size))
            return false;
    return draft_occurrences(draft, size.width) > 1; // or else it is a tile that the rest lacks
}

// A first line like "4", "4 3" or "4 x 3", or the side of a square in front of its list. Two bare
// numbers could be rows and columns as well as width and height, unless the rest shows which.
static bool take_size_line(Draft *draft, Size wanted, LayoutResult *result) {
    bool has_own_line = draft->row_count > 1;
    int given = has_own_line ? span_length(draft->rows[0].values)
                             : 1 + size_valid(size_square(draft->count - 2));
    bool in_rows = draft->row_count > 2 && draft->count - given >= draft->row_count;
    if (draft->count < 4 || given > 3 || (given == 3 && draft->values[1].number != BLANK) ||
        !starts_with_size(draft, given, in_rows))
        return true;
    Size size = {draft->values[0].number, draft->values[given - 1].number};
    Size turned = {size.height, size.width};
    for (int i = 0; i < given; i++)
        draft_remove_value(draft, 0);
    if (in_rows ? draft_widest_row(draft) == size.height : given == 2 && size_equal(wanted, turned))
        size = turned;
    else if (!in_rows && given == 2 && size.width != size.height && !size_valid(wanted))
        return fail(&result->error,
                    "\"%d %d\" could mean %d wide or %d rows: give --size %s or --size %s",
                    size.width, size.height, size.width, size.width, size_write(size).text,
                    size_write(turned).text);
    draft->stated = size;
    layout_note(result, message("the first %s is read as the size, %s",
                                has_own_line ? "line" : "number", size_write(size).text));
    return true;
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

static bool shape_list(Draft *draft, Size wanted, Size *size, LayoutResult *result) {
    int count = draft->count;
    bool has_blank = draft_occurrences(draft, BLANK) > 0;
    *size = size_valid(wanted) ? wanted : size_square(count);
    if (!size_valid(wanted) && size_valid(draft->mentioned) &&
        !size_equal(draft->mentioned, *size) &&
        size_cells(draft->mentioned) == count + !has_blank) {
        *size = draft->mentioned;
        layout_note(result, message("the size %s is taken from the text", size_write(*size).text));
    }

    if (!size_valid(*size) && !has_blank)
        *size = size_square(count + 1);
    if (!size_valid(*size))
        return refuse_list(count, count + (!has_blank && gaps_hole_in_list(draft) >= 0), result);
    if (count == size_cells(*size))
        return true;
    if (has_blank || count != size_cells(*size) - 1)
        return fail(&result->error, "a %dx%d board takes %d numbers, with the blank, not %d",
                    size->width, size->height, size_cells(*size), count);
    return gaps_fill_list(draft, result);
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
            !(lacks_only_blank && gaps_fill_row(draft, row, size->width, result)))
            return !*result->error.text &&
                   fail(&result->error, "row %d has %s where the others have %d%s", row + 1,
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

// One side is enough, since the cells give the other. A blank that was left out makes one more.
static Size stated_size(const Draft *draft) {
    Size stated = draft->stated;
    if (stated.width > 0 && stated.height == 0)
        stated.height = (draft->count + 1) / stated.width;
    else if (stated.height > 0 && stated.width == 0)
        stated.width = (draft->count + 1) / stated.height;
    return stated;
}

bool shape_values(Draft *draft, Size wanted, Size *size, LayoutResult *result) {
    if (!take_size_line(draft, wanted, result))
        return false;
    Size stated = stated_size(draft);
    if (size_valid(wanted) && size_valid(stated) && !size_equal(wanted, stated))
        return fail(&result->error, "the layout says it is %dx%d, not %dx%d", stated.width,
                    stated.height, wanted.width, wanted.height);
    if (!size_valid(wanted))
        wanted = stated;
    return draft_is_flat(draft) ? shape_list(draft, wanted, size, result)
                                : shape_rows(draft, wanted, size, result);
}
