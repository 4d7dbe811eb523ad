#include "fifteen/reader/preview.h"

#include "draft.h"

#include "fifteen/reader/layout.h"

// The smallest size that could hold what has been typed, but no smaller than is likely.
static Size likely_size(const Draft *draft, int largest) {
    if (size_valid(draft->stated))
        return draft->stated;
    if (!draft_is_flat(draft)) {
        int width = clamp_int(draft_widest_row(draft), SIDE_MIN, SIDE_MAX);
        return (Size){width, clamp_int(draft->row_count, width, SIDE_MAX)};
    }
    int side = DEFAULT_SIZE.width;
    while (side < SIDE_MAX && side * side < max_int(draft->count, largest))
        side++;
    return (Size){side, side};
}

Preview layout_preview(const char *text, size_t length) {
    Draft draft;
    if (length > LAYOUT_BYTES_MAX || !scan_values(text, length, DIALECT_USUAL, &draft))
        scan_values(text, 0, DIALECT_USUAL, &draft);
    int largest = 0;
    for (int i = 0; i < draft.count; i++)
        if (draft.values[i].number < CELLS_MAX)
            largest = max_int(largest, draft.values[i].number);
    int width = draft_widest_row(&draft);
    LayoutResult result;
    bool is_whole = layout_read(text, length, ANY_SIZE, &result);
    bool may_lack_rows = draft_occurrences(&draft, BLANK) == 0 || largest >= draft.count;
    Preview preview = {
        .size = is_whole ? result.board.size : likely_size(&draft, largest),
        .wants_row =
            width >= SIDE_MIN && width <= SIDE_MAX && may_lack_rows &&
            draft.values[draft.count - 1].line + 1 == draft.row_count &&
            (draft.row_count < width || (largest > draft.count && largest < width * SIDE_MAX)),
    };
    if (is_whole && preview.wants_row) { // 1 2 3 4 is a 2x2 board, but more likely a first row
        is_whole = false;
        preview.size = likely_size(&draft, largest);
    }
    int cells = size_cells(preview.size);
    for (int cell = 0; cell < cells; cell++)
        preview.cells[cell] = is_whole ? result.board.tiles[cell] : PREVIEW_EMPTY;
    for (int row = 0; row < draft.row_count && !is_whole; row++) {
        Span values = draft.rows[row].values;
        int cell = draft_is_flat(&draft) ? values.first : row * preview.size.width;
        for (int i = values.first; i < values.end && cell < cells; i++, cell++) {
            int number = draft.values[i].number;
            preview.cells[cell] = number >= 0 && number < CELLS_MAX ? number : PREVIEW_WRONG;
        }
    }
    return preview;
}
