// The size of what has been typed. Its values play no part, so that a typo cannot change it.
#include "fifteen/reader/preview.h"

#include "draft.h"

#include "fifteen/reader/layout.h"

#include <string.h>

static Size likely_size(const Draft *draft, int width, Size expected) {
    if (size_valid(draft->stated))
        return draft->stated;
    if (width > 0)
        return (Size){width,
                      clamp_int(draft->row_count, width == expected.width ? expected.height : width,
                                SIDE_MAX)};
    for (int side = SIDE_MIN; side <= SIDE_MAX && size_cells(expected) < draft->count; side++)
        expected = (Size){side, side};
    return expected;
}

static void fill_cells(const Draft *draft, bool has_rows, Preview *preview) {
    int cells = size_cells(preview->size);
    for (int cell = 0; cell < cells; cell++)
        preview->cells[cell] = PREVIEW_EMPTY;
    for (int row = 0; row < draft->row_count; row++) {
        Span values = draft->rows[row].values;
        int cell = has_rows ? row * preview->size.width : values.first;
        for (int i = values.first; i < values.end && cell < cells; i++, cell++) {
            int number = draft->values[i].number;
            preview->count += preview->cells[cell] == PREVIEW_EMPTY;
            preview->cells[cell] = number >= 0 && number < CELLS_MAX ? number : PREVIEW_WRONG;
        }
    }
}

Preview layout_preview(const char *text, size_t length, Size expected, bool is_pasted) {
    Draft draft;
    LayoutResult result;
    if (length > LAYOUT_BYTES_MAX || !scan_values(text, length, DIALECT_USUAL, &draft))
        scan_values(text, 0, DIALECT_USUAL, &draft);
    bool is_board = layout_read(text, length, ANY_SIZE, &result);
    bool ends_line = length > 0 && text[length - 1] == '\n';
    int width = draft.row_count > 0 ? span_length(draft.rows[0].values) : 0;
    bool is_by_lines =
        width >= SIDE_MIN && width <= SIDE_MAX && !memchr(text, '/', length) && !is_pasted;
    bool has_rows = width >= SIDE_MIN && width <= SIDE_MAX &&
                    (draft.row_count > 1 || ends_line || width == expected.width);
    Preview preview = {.size = likely_size(&draft, has_rows ? width : 0, expected)};
    // The top rows of the expected board wait for the rest of it. Other rows that are fewer than a
    // square has wait for one more Enter, as does a 2x2 board on one line, such as 1 2 3.
    bool could_be_top = draft.row_count > 1 || draft.count <= size_cells((Size){2, 2});
    bool may_go_on = is_by_lines && !size_valid(draft.stated) &&
                     draft.row_count < (has_rows ? preview.size.height : width) &&
                     (width == expected.width || (could_be_top && !ends_line));
    preview.is_whole = is_board && !may_go_on;
    preview.wants_row = is_by_lines && !ends_line && !preview.is_whole;
    preview.smaller = is_board && may_go_on ? result.board.size : ANY_SIZE;
    if (!preview.is_whole) {
        fill_cells(&draft, has_rows, &preview);
        return preview;
    }
    preview.size = result.board.size;
    for (; preview.count < size_cells(preview.size); preview.count++)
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
