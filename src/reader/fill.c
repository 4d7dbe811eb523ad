// Turns a draft's values into a board, or names what is wrong with them.
#include "draft.h"

#include <string.h>

static bool is_symbol(const Draft *draft, const Value *value) {
    Message text = draft_excerpt(draft, value->text);
    return strcmp(text.text, "-1") == 0 ||
           (value->number == VALUE_WORD && !strpbrk(text.text, "0123456789\\") &&
            strncmp(text.text, "#", 1) != 0);
}

// Where only the blank is missing, the one odd symbol is the blank. Anything with a digit in it,
// other than -1, is more likely a mistyped tile.
static void take_odd_symbol(Draft *draft, LayoutResult *result) {
    Value *odd = NULL;
    for (Value *value = draft->values; value < draft->values + draft->count; value++) {
        bool is_tile = value->number > BLANK && value->number < draft->count;
        if (!is_tile && (odd || !is_symbol(draft, value)))
            return;
        odd = is_tile ? odd : value;
    }
    if (!odd)
        return;
    odd->number = BLANK;
    layout_note(result,
                message("\"%s\" is read as the blank", draft_excerpt(draft, odd->text).text));
}

static bool refuse_word(const Draft *draft, int row, int index, Message *error) {
    int letters = 0;
    for (int i = 0; i < draft->count; i++)
        letters += draft->values[i].number == VALUE_WORD && span_length(draft->values[i].text) == 1;
    return fail(error, "\"%s\" %s %d is not a number%s",
                draft_excerpt(draft, draft->values[index].text).text,
                draft_is_flat(draft) ? "at place" : "in row",
                draft_is_flat(draft) ? index + 1 : row + 1,
                letters > 2 ? ": give numbers in place of letters, with 1 for A" : "");
}

static bool check_values(const Draft *draft, Message *error) {
    for (int row = 0; row < draft->row_count; row++)
        for (int i = draft->rows[row].values.first; i < draft->rows[row].values.end; i++)
            if (draft->values[i].number == VALUE_WORD)
                return refuse_word(draft, row, i, error);
    if (draft_occurrences(draft, 1) > 1 && draft_occurrences(draft, 2) > 1 &&
        draft_occurrences(draft, 3) > 1 && draft_occurrences(draft, BLANK) != 1)
        return fail(error,
                    "this is more than one layout: if the second is the goal, use --goal second; "
                    "for an answer to each, use --grids, or --batch with one a line");
    return !draft->overflowed ||
           fail(error, "too many numbers: the largest board has %d cells", CELLS_MAX);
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
    if (seen[BLANK] == 2 && repeats == 0 && missing[0] == cells - 1)
        return fail(
            error,
            "%sand %d is missing: if 0 is a tile, add 1 to each, because tiles are counted from 1",
            extra.text, cells - 1);
    if (gaps == 0)
        return fail(error, "%sand there is no blank", extra.text);
    return fail(error, "%sand %s %s missing", extra.text, list_tiles(missing, gaps).text,
                gaps == 1 ? "is" : "are");
}

// With no blank in sight, 09 among numbers that are not padded may be 0 and 9.
static bool check_leading_zeros(const Draft *draft, Message *error) {
    const Value *padded = NULL;
    int shortest = LAYOUT_BYTES_MAX;
    for (const Value *value = draft->values; value < draft->values + draft->count; value++) {
        if (value->number == BLANK)
            continue;
        shortest = min_int(shortest, span_length(value->text));
        if (draft->text[value->text.first] == '0')
            padded = value;
    }
    if (!draft->is_blank_inferred || !padded || span_length(padded->text) == shortest)
        return true;
    return fail(error,
                "\"%s\" could be %d, or the blank and then %d: add a space, or mark the blank",
                draft_excerpt(draft, padded->text).text, padded->number, padded->number);
}

static bool place_tiles(Draft *draft, Size size, LayoutResult *result) {
    int cells = size_cells(size);
    bool has_blank = draft_occurrences(draft, BLANK) > 0;
    uint8_t seen[CELLS_MAX] = {0};
    bool repeats = false;
    result->board = (Board){.size = size};
    for (int cell = 0; cell < cells; cell++) {
        int tile = draft->values[cell].number;
        if (tile == cells && !has_blank) {
            tile = BLANK;
            draft->is_blank_inferred = true;
            layout_note(result, message("%d is read as the blank", cells));
        }
        if (tile >= cells)
            return fail(&result->error, "%s is not a tile of a %dx%d board (row %d, column %d)",
                        draft_excerpt(draft, draft->values[cell].text).text, size.width,
                        size.height, cell / size.width + 1, cell % size.width + 1);
        if (tile == BLANK)
            result->board.blank = cell;
        result->board.tiles[cell] = (uint8_t)tile;
        repeats |= seen[tile]++ > 0;
    }
    return !repeats || refuse_repeats(seen, cells, &result->error);
}

bool fill_board(Draft *draft, Size wanted, LayoutResult *result) {
    Size size;
    if (span_length(draft->first_words) > 0)
        layout_note(result, message("\"%s\" is skipped as text",
                                    draft_excerpt(draft, draft->first_words).text));
    take_odd_symbol(draft, result);
    return check_values(draft, &result->error) && shape_values(draft, wanted, &size, result) &&
           check_leading_zeros(draft, &result->error) && place_tiles(draft, size, result) &&
           skipped_check(draft, result);
}
