// Nothing that could be a row, a cell, a size or a goal may be skipped.
//
// Leaving out a row can leave a smaller board that happens to be valid: the top three rows of a
// nearly solved 4x4 board are a 4x3 board, with 12 as its blank. But then the part left out holds
// exactly the next few numbers, and that gives it away.
#include "draft.h"

#include <stdlib.h>
#include <string.h>

enum { DECIMAL_DIGITS = (1 << 10) - 1, VALUE_PROSE = VALUE_WORD - 1 };

static void add_number(Skipped *skipped, int number) {
    if (number >= 0 && number < 128)
        skipped->numbers[number / 64] |= UINT64_C(1) << number % 64;
}

static void gather(Skipped *into, const Skipped *more) {
    into->numbers[0] |= more->numbers[0];
    into->numbers[1] |= more->numbers[1];
}

static bool has_numbers(const Skipped *skipped, int first, int last) {
    for (int number = first; number <= last; number++)
        if (!(skipped->numbers[number / 64] >> number % 64 & 1))
            return false;
    return true;
}

// Adds each run of digits, and the digits of a token that could be hexadecimal or packed.
static void add_token(Draft *draft, const FoldedLine *line, Span token, Skipped *skipped) {
    const char *start = line->ascii + token.first;
    size_t length = (size_t)span_length(token);
    bool is_packed = strspn(start, "0123456789abcdefABCDEF_xX*") >= length && length <= 4 &&
                     (length > 2 || !is_digit(*start));
    size_t digits = strspn(start, "0123456789");
    if (digits > 0 && start[digits] == '-' &&
        digits + 1 + strspn(start + digits + 1, "0123456789") == length && skipped->tokens > 1 &&
        !skipped->is_garbled)
        return; // a range, as in "the 14-15 puzzle"
    for (size_t at = 0; at < length; at++) {
        if (is_packed)
            skipped->hexadecimal |= (uint16_t)(1U << packed_value(start[at]));
        if (is_digit(start[at]) && (at == 0 || !is_digit(start[at - 1])))
            add_number(skipped, (int)min_int64(strtol(start + at, NULL, 10), VALUE_OUT_OF_RANGE));
    }
    char word[8] = "";
    memcpy(word, start,
           length < sizeof word ? length - (strchr(":.)", start[length - 1]) != NULL) : 0);
    size_read(word, &draft->mentioned);
}

void skipped_note(Draft *draft, const FoldedLine *line, Span columns, Skipped kind) {
    FoldedLine part = *line;
    part.body = columns;
    kind.follows_cells = draft->count > 0 || kind.is_remark;
    kind.is_garbled = !kind.is_comment && !kind.is_remark && line_has_digit(line, columns);
    for (Span token = line_token(&part, columns.first); span_length(token) > 0;
         token = line_token(&part, token.end)) {
        bool is_prose = line_is_prose(&part, token);
        if (kind.tokens < LEADING_TOKENS)
            kind.leading[kind.tokens] =
                (int16_t)(is_prose ? VALUE_PROSE : line_number(&part, token));
        kind.tokens++;
        kind.is_garbled &= !is_prose;
        add_token(draft, &part, token, &kind);
    }
    if (!kind.numbers[0] && !kind.numbers[1] && !kind.hexadecimal)
        return;
    kind.text = line_bytes(line, (Span){line_token(&part, columns.first).first, columns.end});
    if (draft->skipped_count < SKIPPED_MAX)
        draft->skipped[draft->skipped_count++] = kind;
    else
        gather(&draft->skipped[SKIPPED_MAX - 1], &kind);
}

// Whether these could be the cells of one more line of this length. A blank that was only inferred
// may really be in that line.
static bool could_extend(const Draft *draft, const Skipped *skipped, int cells, int length) {
    int first = draft->is_blank_inferred ? cells + 1 : cells;
    return has_numbers(skipped, first, cells + length - 1);
}

static bool could_be_row(const Draft *draft, const Skipped *skipped, Size size) {
    Skipped cells = *skipped;
    cells.numbers[0] |=
        size.width == 4 ? skipped->hexadecimal : skipped->hexadecimal & DECIMAL_DIGITS;
    bool is_row_long = skipped->tokens == size.width || skipped->tokens == size.width - 1;
    return size.height < SIDE_MAX &&
           (could_extend(draft, &cells, size_cells(size), size.width) ||
            (draft->is_blank_inferred && skipped->is_garbled && is_row_long));
}

// Numbers with a word each: "Step 9 of 12", or "Moves 6" beside a board two cells wide. Where the
// rows have labels, a mistyped one looks just like that: "row: 9 ten 11".
static bool is_caption(const Draft *draft, const Skipped *skipped, int width, int end) {
    if (draft->labelled_lines >= draft->row_count)
        return false;
    if (width == 2)
        return end >= 2 && skipped->leading[end - 2] == VALUE_PROSE;
    int words = 0;
    for (int i = 0; i < end; i++)
        words += skipped->leading[i] == VALUE_PROSE;
    return words >= 2;
}

// Whether all but one of a row's worth of tokens, from `start` on, are cells that a board with more
// rows would have.
static bool nearly_makes_row(const Draft *draft, const Skipped *skipped, int cells, int start) {
    int width = draft_widest_row(draft);
    int end = min_int(start + width, min_int(skipped->tokens, LEADING_TOKENS));
    int fitting = 0;
    bool has_new = false;
    for (int i = start; i < end; i++) {
        int number = skipped->leading[i];
        bool fits = number >= BLANK && number <= cells + 2 * width;
        fitting += fits;
        has_new |= (fits && number >= cells) || (number == BLANK && draft->is_blank_inferred);
    }
    return has_new && fitting >= width - 1 && !is_caption(draft, skipped, width, end);
}

// One typo must not hide a row, as in "13 l4 15 0 is where I am stuck" or "13--15-0".
static bool could_be_mistyped_row(const Draft *draft, const Skipped *skipped, int cells) {
    bool has_next_tile =
        has_numbers(skipped, cells, cells) || has_numbers(skipped, cells + 1, cells + 1);
    return skipped->follows_cells &&
           ((skipped->is_garbled && draft->is_blank_inferred && has_next_tile) ||
            nearly_makes_row(draft, skipped, cells, 0) ||
            nearly_makes_row(draft, skipped, cells, 1));
}

static bool check_part(const Draft *draft, const Skipped *skipped, Size size, Message *error) {
    Message words = draft_excerpt(draft, skipped->text);
    int cells = size_cells(size);
    if (could_be_row(draft, skipped, size) || could_be_mistyped_row(draft, skipped, cells))
        return fail(error,
                    "\"%s\" could be %s beside a %s board, or cells of a larger one: remove it, or "
                    "write it as plain cells",
                    words.text, skipped->is_comment ? "a comment" : "a remark",
                    size_write(size).text);
    if (!skipped->is_comment && skipped->tokens >= cells && has_numbers(skipped, 1, cells - 1))
        return fail(error,
                    "\"%s\" could be a remark or a second layout: if it is the goal, write "
                    "\"goal:\" before it, or use --goal",
                    words.text);
    return true;
}

bool skipped_check(const Draft *draft, LayoutResult *result) {
    Size size = result->board.size;
    int cells = size_cells(size);
    Skipped remarks = {0};
    Skipped all = {0};
    for (const Skipped *skipped = draft->skipped; skipped < draft->skipped + draft->skipped_count;
         skipped++) {
        if (!check_part(draft, skipped, size, &result->error))
            return false;
        gather(&all, skipped);
        if (skipped->is_remark)
            gather(&remarks, skipped);
    }
    // A board whose only blank is the number after its last tile is the likeliest to be a fragment.
    if (draft_occurrences(draft, cells) > 0 && size.width > 2 && size.height < SIDE_MAX &&
        could_extend(draft, &all, cells, size.width))
        return fail(&result->error,
                    "%d could be the blank of a %s board, or a tile of a larger one with the "
                    "numbers in the text around it: remove that text",
                    cells, size_write(size).text);
    if (draft->row_count > 1 && size.width < SIDE_MAX &&
        could_extend(draft, &remarks, cells, size.height))
        return fail(&result->error,
                    "the numbers after the rows could be remarks beside a %s board, or its last "
                    "column: remove the remarks",
                    size_write(size).text);
    if (draft->is_blank_inferred && size_cells(draft->mentioned) > cells)
        return fail(&result->error, "the text says %s, but the cells make only a %s board",
                    size_write(draft->mentioned).text, size_write(size).text);
    return true;
}
