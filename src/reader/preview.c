#include "fifteen/reader/preview.h"

#include "spellings.h"
#include "stated_size.h"
#include "tidy.h"

#include "fifteen/reader/layout.h"

#include <ctype.h>
#include <string.h>

// The rows of the largest passage. It keeps a short last row, which is still being typed.
static Rows typed_rows(const Reading *reading) {
    if (reading->largest == UNKNOWN)
        return reading->passages.count == 1 ? reading->passages.items[0] : (Rows){0};
    Rows passage = reading->passages.items[reading->largest];
    Span *first = reading->bodies[reading->largest].items;
    return (Rows){first, passage.count - (int)(first - passage.items)};
}

static int count_cells(Rows typed) {
    return typed.count > 0 ? span_length(rows_span(typed)) : 0;
}

// The size of what has been typed. Its values play no part, so that a typo cannot change it.
static Size likely_size(Rows typed, Size stated, int width, Size expected) {
    if (size_valid(stated))
        return stated;
    if (width > 0) {
        int height = width == expected.width ? expected.height : width;
        return (Size){width, clamp_int(typed.count, height, SIDE_MAX)};
    }
    for (int side = SIDE_MIN; side <= SIDE_MAX && size_cells(expected) < count_cells(typed); side++)
        expected = (Size){side, side};
    return expected;
}

static int shown_as(const Field *cell) {
    if (cell->kind == FIELD_NUMBER)
        return cell->value < CELLS_MAX ? cell->value : PREVIEW_WRONG;
    bool is_sign = cell->kind == FIELD_SIGN && !isalpha((unsigned char)*cell->text);
    return is_sign || field_is_among(cell, "x " BLANK_WORDS) ? BLANK : PREVIEW_WRONG;
}

static void fill_cells(Rows typed, bool has_rows, Preview *preview) {
    int cells = size_cells(preview->size);
    for (int cell = 0; cell < cells; cell++)
        preview->cells[cell] = PREVIEW_EMPTY;
    int cell = 0;
    for (int row = 0; row < typed.count; row++) {
        if (has_rows)
            cell = row * preview->size.width;
        for (const Field *field = typed.items[row].first;
             field < typed.items[row].end && cell < cells; field++) {
            if (preview->cells[cell] == PREVIEW_EMPTY)
                preview->count++;
            preview->cells[cell++] = shown_as(field);
        }
    }
}

// A full grid takes another row only if it has a tile that needs a larger board.
static bool could_grow(const Preview *preview) {
    int cells = size_cells(preview->size);
    bool has_high_tile = false;
    for (int cell = 0; cell < cells; cell++)
        has_high_tile |= preview->cells[cell] >= cells;
    return preview->count < cells || has_high_tile;
}

// How the text is laid out so far.
typedef struct {
    Rows rows;
    Size stated;
    int width; // This is the length of the first row, or 0 if no board is as wide as that.
    bool ends_line;
    bool is_by_lines; // It is being typed, with a row to a line.
} Typed;

// The top rows of the expected board wait for the rest of it. Other rows that are fewer than a
// square has wait for one more Enter, as does a 2x2 board on one line, such as 1 2 3.
static bool may_go_on(const Typed *typed, Size expected, int height) {
    if (!typed->is_by_lines || size_valid(typed->stated) || typed->rows.count >= height)
        return false;
    bool could_be_top = typed->rows.count > 1 || count_cells(typed->rows) <= SIDE_MIN * SIDE_MIN;
    return typed->width == expected.width || (could_be_top && !typed->ends_line);
}

static void show_board(const Board *board, Preview *preview) {
    preview->size = board->size;
    preview->count = size_cells(board->size);
    for (int cell = 0; cell < preview->count; cell++)
        preview->cells[cell] = board->tiles[cell];
}

// `board` is what the text gives as it stands, or NULL.
static Preview preview_of(const Typed *typed, const Board *board, Size expected) {
    bool shows_width = typed->rows.count > 1 || typed->ends_line || typed->width == expected.width;
    int width = shows_width ? typed->width : 0;
    Preview preview = {.size = likely_size(typed->rows, typed->stated, width, expected)};
    if (board && !may_go_on(typed, expected, width > 0 ? preview.size.height : typed->width)) {
        preview.is_whole = true;
        show_board(board, &preview);
        return preview;
    }
    preview.smaller = board ? board->size : ANY_SIZE;
    fill_cells(typed->rows, width > 0, &preview);
    preview.wants_row = typed->is_by_lines && !typed->ends_line && could_grow(&preview);
    return preview;
}

Preview layout_preview(const char *text, size_t length, Size expected, bool is_pasted) {
    Text tidy = tidy_copy(text, length);
    Reading reading;
    spellings_read(&tidy, (Request){.kind = TEXT_LAYOUT}, &reading);
    Typed typed = {.rows = typed_rows(&reading),
                   .stated = stated_size(reading.fields),
                   .ends_line = length > 0 && text[length - 1] == '\n'};
    int width = typed.rows.count > 0 ? span_length(typed.rows.items[0]) : 0;
    typed.width = width >= SIDE_MIN && width <= SIDE_MAX ? width : 0;
    typed.is_by_lines = typed.width > 0 && !memchr(text, '/', length) && !is_pasted;
    LayoutResult result;
    bool is_board = layout_read(text, length, (LayoutOptions){0}, &result);
    Preview preview = preview_of(&typed, is_board ? &result.board : NULL, expected);
    reading_free(&reading);
    text_free(&tidy);
    return preview;
}

Message preview_missing(const Preview *preview) {
    int cells = size_cells(preview->size);
    bool is_typed[CELLS_MAX + 1] = {false};
    for (int cell = 0; cell < cells; cell++)
        if (preview->cells[cell] >= BLANK)
            is_typed[preview->cells[cell]] = true;
    is_typed[cells] = true;
    Message list = NO_MESSAGE;
    for (int first = 1; first < cells; first++) {
        if (is_typed[first])
            continue;
        int last = first;
        while (!is_typed[last + 1])
            last++;
        Message run = message("%d", first);
        if (last > first)
            message_append(&run, last == first + 1 ? ", " : "-", message("%d", last).text);
        message_append(&list, ", ", run.text);
        first = last;
    }
    if (!is_typed[BLANK])
        message_append(&list, ", ", "the blank");
    return list;
}
