#include "draft.h"

#include "hole.h"
#include "shape.h"
#include "wrong_tiles.h"

#include <ctype.h>
#include <limits.h>

// Margins.

// How many words and signs stand before and after the numbers of a row.
typedef struct {
    int before;
    int after;
} Margins;

static Margins margins_of(Span row) {
    Span numbers = span_of_numbers(row);
    return (Margins){(int)(numbers.first - row.first), (int)(row.end - numbers.end)};
}

// What stands beside a row that has all its numbers is text. A short row loses only as much as all
// the full rows have, since the rest may be its blank. Returns whether anything was taken off.
static bool take_off_margins(Rows rows, int width) {
    Margins shared = {INT_MAX, INT_MAX};
    bool had_any = false;
    for (Span *row = rows.items; row < rows.items + rows.count; row++) {
        if (span_numbers(*row) < width)
            continue;
        Margins margins = margins_of(*row);
        shared.before = min_int(shared.before, margins.before);
        shared.after = min_int(shared.after, margins.after);
        had_any |= margins.before + margins.after > 0;
        *row = span_of_numbers(*row);
    }
    for (Span *row = rows.items; had_any && row < rows.items + rows.count; row++) {
        Margins margins = margins_of(*row);
        row->first += min_int(margins.before, shared.before);
        row->end -= min_int(margins.after, shared.after);
    }
    return had_any;
}

// The test.

static bool has_each_tile_once(const Tally *tally, int cells) {
    for (int tile = 1; tile < cells; tile++)
        if (tally->of[tile] != 1)
            return false;
    int blanks = tally->of[BLANK] + tally->of[cells];
    return tally->numbers == cells - 1 || (tally->numbers == cells && blanks == 1);
}

// A mark among the numbers of a row that has them all, or else NULL.
static const Field *stray_mark(Rows rows, int width) {
    for (int row = 0; row < rows.count; row++) {
        bool is_full = span_numbers(rows.items[row]) == width;
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++)
            if (is_full && cell->kind != FIELD_NUMBER)
                return cell;
    }
    return NULL;
}

// `hole` is the cell that has no number, or NO_CELL.
static Board board_of(Rows rows, Size size, int hole) {
    Board board = {.size = size};
    int next = 0;
    for (int row = 0; row < rows.count; row++)
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++) {
            if (cell->kind != FIELD_NUMBER)
                continue;
            if (next == hole)
                next++;
            board.tiles[next++] = (uint8_t)(cell->value % size_cells(size));
        }
    board.blank = board_find(&board, BLANK);
    return board;
}

// The blank.

static bool is_unusual_word(Hole hole) {
    return hole.kind == HOLE_MARK && field_is_word(hole.mark) &&
           !field_is_among(hole.mark, BLANK_WORDS);
}

static bool ends_sentence(Hole hole, const Board *board) {
    bool is_last = board->blank == size_cells(board->size) - 1;
    return hole.kind == HOLE_MARK && is_last && field_could_be_stop(hole.mark);
}

static Message note_of_hole(Hole hole, const Board *board) {
    int width = board->size.width;
    if (hole.kind == HOLE_GAP)
        return message("the empty place in row %d, column %d is read as the blank",
                       board->blank / width + 1, board->blank % width + 1);
    if (hole.kind == HOLE_LEFT_OUT)
        return message("the blank was left out, so it is last");
    if (is_unusual_word(hole) || ends_sentence(hole, board))
        return message("\"%s\" is read as the blank", field_excerpt(hole.mark).text);
    return NO_MESSAGE;
}

static bool fail_by_unclear_hole(Rows rows, Size size, int short_row, Fault *fault) {
    Span row = rows.items[short_row];
    for (const Field *cell = row.first; cell < row.end; cell++)
        if (cell->kind == FIELD_GARBLED) {
            *fault = wrong_mark(rows, size, cell);
            return false;
        }
    bool is_short = rows.count > 1 && span_length(row) < size.width;
    *fault = (Fault){.kind = FAULT_UNMARKED_BLANK,
                     .line = row.first->line,
                     .row = is_short ? short_row + 1 : 0,
                     .count = span_length(row),
                     .size = size};
    return false;
}

static bool read_with_hole(Rows rows, Size size, bool had_margins, Found *found, Fault *fault) {
    int width = size_cells(size) / rows.count;
    int short_row = 0;
    while (span_numbers(rows.items[short_row]) == width)
        short_row++;
    Hole hole = hole_find(rows, short_row);
    bool may_be_text = had_margins && is_unusual_word(hole);
    if (hole.kind == HOLE_UNCLEAR || may_be_text)
        return fail_by_unclear_hole(rows, size, short_row, fault);
    found->board = board_of(rows, size, short_row * width + hole.place);
    found->note = note_of_hole(hole, &found->board);
    found->blank = hole.kind == HOLE_LEFT_OUT ? BLANK_LEFT_OUT : BLANK_MARKED;
    return true;
}

// The number after the last tile is the blank only if nothing else could be. With a blank in one of
// two rows and a typo in the other, the rest of those rows can look like such a board.
static bool read_with_high_blank(Rows rows, Size size, bool had_margins, Found *found,
                                 Fault *fault) {
    if (rows.count <= 2 && (had_margins || !hole_is_ruled_out(rows))) {
        *fault = (Fault){.kind = FAULT_DOUBTFUL_BLANK, .count = size_cells(size)};
        return false;
    }
    found->board = board_of(rows, size, NO_CELL);
    found->blank = BLANK_AS_NUMBER;
    found->note = message("%d is read as the blank", size_cells(size));
    return true;
}

// A letter that is too high for a tile, such as the b of "1234b5678", is a sign like any other.
static void demote_high_letters(Rows rows, int cells) {
    for (int row = 0; row < rows.count; row++)
        for (Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++)
            if (cell->kind == FIELD_NUMBER && isalpha((unsigned char)*cell->text) &&
                cell->value >= cells)
                cell->kind = FIELD_SIGN;
}

static bool read_rows(Rows rows, Size size, Found *found, Fault *fault) {
    int cells = size_cells(size);
    demote_high_letters(rows, cells);
    int width = cells / rows.count;
    bool had_margins = take_off_margins(rows, width);
    Tally tally = tally_of(rows);
    if (!has_each_tile_once(&tally, cells)) {
        *fault = wrong_tiles(rows, size);
        return false;
    }
    const Field *stray = stray_mark(rows, width);
    if (stray) {
        *fault = wrong_mark(rows, size, stray);
        return false;
    }
    found->cells = rows_span(rows);
    if (tally.numbers < cells)
        return read_with_hole(rows, size, had_margins, found, fault);
    if (tally.of[BLANK] == 0)
        return read_with_high_blank(rows, size, had_margins, found, fault);
    found->board = board_of(rows, size, NO_CELL);
    return true;
}

bool draft_read(Draft draft, Size wanted, Found *found, Fault *fault) {
    shape_rows(&draft);
    *found = (Found){.is_list = draft.height == 1};
    Size size;
    if (shape_size(&draft, wanted, &size, fault) &&
        read_rows(draft_rows(&draft), size, found, fault)) {
        found->draft = draft;
        return true;
    }
    if (fault->line == 0)
        fault->line = draft.rows[0].first->line;
    return false;
}
