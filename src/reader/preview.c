#include "fifteen/reader/preview.h"

#include "leftovers.h"
#include "nearest.h"

#include "fifteen/reader/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The size of what has been typed. Its values play no part, so that a typo cannot change it.
static Size likely_size(const Nearest *typed, Size stated, int width, Size expected) {
    if (size_valid(stated))
        return stated;
    if (width > 0)
        return (Size){width,
                      clamp_int(typed->row_count, width == expected.width ? expected.height : width,
                                SIDE_MAX)};
    for (int side = SIDE_MIN; side <= SIDE_MAX && size_cells(expected) < typed->count; side++)
        expected = (Size){side, side};
    return expected;
}

static int shown_as(const Token *cell) {
    if (cell->kind == TOKEN_BLANK || cell->kind == TOKEN_SYMBOL)
        return isalpha((unsigned char)*cell->text) && cell->kind == TOKEN_SYMBOL &&
                       *cell->text != 'x'
                   ? PREVIEW_WRONG
                   : BLANK;
    return cell->value >= 0 && cell->value < CELLS_MAX ? cell->value : PREVIEW_WRONG;
}

static void fill_cells(const Nearest *typed, bool has_rows, Preview *preview) {
    int cells = size_cells(preview->size);
    for (int cell = 0; cell < cells; cell++)
        preview->cells[cell] = PREVIEW_EMPTY;
    for (int row = 0, cell = 0; row < typed->row_count; row++) {
        cell = has_rows ? row * preview->size.width : cell;
        for (int i = 0; i < typed->rows[row].count && cell < cells; i++, cell++) {
            preview->count += preview->cells[cell] == PREVIEW_EMPTY;
            preview->cells[cell] = shown_as(&typed->rows[row].cells[i]);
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

Preview layout_preview(const char *text, size_t length, Size expected, bool is_pasted) {
    Tokens tokens = lexer_read(text, length);
    Nearest typed = nearest_find(&tokens);
    Size stated = leftovers_size(&tokens);
    LayoutResult result;
    bool is_board = layout_read(text, length, (LayoutOptions){0}, &result);
    bool ends_line = length > 0 && text[length - 1] == '\n';
    int width = typed.rows[0].count;
    bool is_by_lines =
        width >= SIDE_MIN && width <= SIDE_MAX && !memchr(text, '/', length) && !is_pasted;
    bool has_rows = width >= SIDE_MIN && width <= SIDE_MAX &&
                    (typed.row_count > 1 || ends_line || width == expected.width);
    Preview preview = {.size = likely_size(&typed, stated, has_rows ? width : 0, expected)};
    // The top rows of the expected board wait for the rest of it. Other rows that are fewer than a
    // square has wait for one more Enter, as does a 2x2 board on one line, such as 1 2 3.
    bool could_be_top = typed.row_count > 1 || typed.count <= size_cells((Size){2, 2});
    bool may_go_on = is_by_lines && !size_valid(stated) &&
                     typed.row_count < (has_rows ? preview.size.height : width) &&
                     (width == expected.width || (could_be_top && !ends_line));
    preview.is_whole = is_board && !may_go_on;

    preview.smaller = is_board && may_go_on ? result.board.size : ANY_SIZE;
    fill_cells(&typed, has_rows, &preview);
    preview.wants_row = is_by_lines && !ends_line && !preview.is_whole && could_grow(&preview);
    free(typed.cells.items);
    free(tokens.items);
    if (!preview.is_whole)
        return preview;
    preview.size = result.board.size;
    for (preview.count = 0; preview.count < size_cells(preview.size); preview.count++)
        preview.cells[preview.count] = result.board.tiles[preview.count];
    return preview;
}

Message preview_missing(const Preview *preview) {
    int cells = size_cells(preview->size);
    bool is_typed[CELLS_MAX + 1] = {false};
    for (int cell = 0; cell < cells; cell++)
        if (preview->cells[cell] >= BLANK)
            is_typed[preview->cells[cell]] = true;
    is_typed[cells] = true;
    Message list = {""};
    for (int first = 1, last; first < cells; first = last + 1) {
        for (last = first; !is_typed[first] && !is_typed[last + 1];)
            last++;
        if (!is_typed[first])
            message_append(&list, ", ",
                           (last == first
                                ? message("%d", first)
                                : message("%d%s%d", first, last == first + 1 ? ", " : "-", last))
                               .text);
    }
    if (!is_typed[BLANK])
        message_append(&list, ", ", "the blank");
    return list;
}
