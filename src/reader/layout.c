#include "fifteen/reader/layout.h"

#include "draft.h"
#include "fast_path.h"

#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <string.h>

static Message excerpt(const Draft *draft, Span bytes) {
    return text_excerpt(draft->text + bytes.first, (size_t)span_length(bytes), 24);
}

static bool is_named(const char *text, size_t length, const char *name) {
    for (const char *end = text + length; text < end;) {
        char folded = unicode_fold(utf8_next(&text, end));
        if (folded == '#')
            break;
        if (*name && tolower(folded) == *name)
            name++;
        else if (!isspace(folded) && folded != FOLD_INVISIBLE)
            return false;
    }
    return !*name;
}

// The layout that a name stands for; empty if the text is no name.
static Message named_layout(const char *text, size_t length, Size size) {
    Board solved = goal_standard(size_or_default(size));
    if (is_named(text, length, "solved"))
        return board_write(&solved);
    if (is_named(text, length, "worksheet"))
        return message("13 10 11 6/5 7 4 8/1 12 14 9/3 15 2 0");
    return message("%s", is_named(text, length, "loyd") ? LAYOUT_EXAMPLE : "");
}

static bool refuse_empty(const Draft *draft, Message *error) {
    Message found = {""};
    if (span_length(draft->skipped) > 0)
        found = message(" in \"%s\"", excerpt(draft, draft->skipped).text);
    return fail(error, "no layout%s: give one like %s, or a name: solved, loyd or worksheet",
                found.text, LAYOUT_EXAMPLE);
}

static bool check_values(const Draft *draft, Message *error) {
    for (int row = 0; row < draft->row_count; row++)
        for (int i = draft->rows[row].values.first; i < draft->rows[row].values.end; i++)
            if (draft->values[i].number == VALUE_WORD)
                return fail(error, "\"%s\" %s %d is not a number",
                            excerpt(draft, draft->values[i].text).text,
                            draft_is_flat(draft) ? "at place" : "in row",
                            draft_is_flat(draft) ? i + 1 : row + 1);
    if (draft_occurrences(draft, 1) > 1 && draft_occurrences(draft, 2) > 1 &&
        draft_occurrences(draft, 3) > 1)
        return fail(error,
                    "this is more than one layout: give one, or use --batch with one a line");
    if (draft->overflowed)
        return fail(error, "too many numbers: the largest board has %d cells", CELLS_MAX);
    return true;
}

// "4", "4 and 9", "4, 7 and 9", or the first few and how many more.
static Message list_tiles(const int *tiles, int count) {
    enum { SHOWN = 6 };
    Message list = message("%d", tiles[0]);
    for (int i = 1; i < min_int(count, SHOWN); i++)
        list = message("%s%s%d", list.text, i + 1 == count ? " and " : ", ", tiles[i]);
    return count > SHOWN ? message("%s and %d more", list.text, count - SHOWN) : list;
}

static bool refuse_repeats(const uint8_t seen[CELLS_MAX], int cells, Message *error) {
    int repeated[CELLS_MAX] = {0};
    int missing[CELLS_MAX] = {0};
    int repeats = 0;
    int gaps = 0;
    for (int tile = 1; tile < cells; tile++) {
        if (seen[tile] > 1)
            repeated[repeats++] = tile;
        if (seen[tile] == 0)
            missing[gaps++] = tile;
    }
    Message extra = {""};
    if (seen[BLANK] > 1)
        extra = message("there are %s blanks, ", seen[BLANK] == 2 ? "two" : "several");
    if (repeats > 1)
        extra = message("%s%s are repeated ", extra.text, list_tiles(repeated, repeats).text);
    else if (repeats == 1)
        extra =
            message("%s%d appears %s ", extra.text, repeated[0],
                    seen[repeated[0]] == 2 ? "twice" : message("%d times", seen[repeated[0]]).text);
    if (gaps == 0)
        return fail(error, "%sand there is no blank", extra.text);
    return fail(error, "%sand %s %s missing", extra.text, list_tiles(missing, gaps).text,
                gaps == 1 ? "is" : "are");
}

static bool fill_board(const Draft *draft, Size size, LayoutResult *result) {
    int cells = size_cells(size);
    bool has_blank = draft_occurrences(draft, BLANK) > 0;
    uint8_t seen[CELLS_MAX] = {0};
    bool repeats = false;
    result->board = (Board){.size = size};
    for (int cell = 0; cell < cells; cell++) {
        int tile = draft->values[cell].number;
        if (tile == cells && !has_blank) {
            tile = BLANK;
            layout_note(result, message("%d is read as the blank", cells));
        }
        if (tile >= cells)
            return fail(&result->error, "%s is not a tile of a %dx%d board (row %d, column %d)",
                        excerpt(draft, draft->values[cell].text).text, size.width, size.height,
                        cell / size.width + 1, cell % size.width + 1);
        if (tile == BLANK)
            result->board.blank = cell;
        result->board.tiles[cell] = (uint8_t)tile;
        repeats |= seen[tile]++ > 0;
    }
    return !repeats || refuse_repeats(seen, cells, &result->error);
}

bool layout_read(const char *text, size_t length, Size size, LayoutResult *result) {
    result->note.text[0] = result->error.text[0] = '\0';
    if (length > LAYOUT_BYTES_MAX)
        return fail(&result->error, "too long: a layout is at most 64 KiB of text");
    if (fast_path_read(text, length, size, &result->board))
        return true;
    Draft draft;
    draft_scan(text, length, &draft);
    Message named;
    if (draft.count == 0) {
        named = named_layout(text, length, size);
        if (!*named.text)
            return refuse_empty(&draft, &result->error);
        draft_scan(named.text, strlen(named.text), &draft);
    }
    if (span_length(draft.skipped) > 0)
        layout_note(result,
                    message("\"%s\" is skipped as text", excerpt(&draft, draft.skipped).text));
    return check_values(&draft, &result->error) && draft_shape(&draft, size, &size, result) &&
           fill_board(&draft, size, result);
}

bool layout_read_goal(const char *text, Size size, LayoutResult *result) {
    size_t length = strlen(text);
    for (GoalKind kind = 0; kind < NAMED_GOALS; kind++)
        if (is_named(text, length, GOAL_NAMES[kind]) ||
            (kind == GOAL_SPIRAL && is_named(text, length, "snail"))) {
            result->note.text[0] = '\0';
            result->board = goal_named(kind, size_or_default(size));
            return true;
        }
    if (!strpbrk(text, "0123456789") && !*named_layout(text, length, size).text)
        return fail(&result->error, "%s is not standard, blank-first, spiral, snake or a layout",
                    text_quoted(text).text);
    return layout_read(text, length, size, result);
}

bool layout_read_canonical(const char *string, Board *board) {
    return fast_path_read(string, strlen(string), ANY_SIZE, board) &&
           strcmp(board_write(board).text, string) == 0;
}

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
    draft_scan(text, length > LAYOUT_BYTES_MAX ? 0 : length, &draft);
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
