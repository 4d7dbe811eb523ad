// Finds the values in a layout's text, and passes over titles, labels, comments and borders.
#include "draft.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void skip_as_words(Draft *draft, const FoldedLine *line, Span columns) {
    if (span_length(draft->first_words) == 0)
        draft->first_words = line_bytes(line, columns);
}

static void cut_from(Draft *draft, FoldedLine *line, int column, Skipped kind) {
    skipped_note(draft, line, (Span){column, line->body.end}, kind);
    line->body.end = column;
}

static bool state_size(Draft *draft, const FoldedLine *line, Span columns) {
    char packed[8] = "";
    size_t length = 0;
    for (int at = columns.first; at < columns.end && length + 1 < sizeof packed; at++)
        if (role_of(line->ascii[at]) == PART)
            packed[length++] = line->ascii[at];
    return size_read(packed, &draft->stated);
}

static void cut_comment(Draft *draft, FoldedLine *line) {
    const char *slashes = strstr(line->ascii, "//");
    const char *hash = strchr(line->ascii, '#');
    int start = hash && !is_spreadsheet_error(hash) ? (int)(hash - line->ascii) : line->body.end;
    if (slashes && !is_digit(slashes[2]))
        start = min_int(start, (int)(slashes - line->ascii));
    if (start < line->body.end)
        cut_from(draft, line, start,
                 (Skipped){.is_comment = true, .is_remark = line_token(line, 0).first < start});
}

// Takes "width": 2, rows = 3 and the like out of the line.
static void cut_size_fields(Draft *draft, FoldedLine *line) {
    static const char *const KEYS[] = {"width", "cols", "columns", "height", "rows"};
    enum { WIDTH_KEYS = 3 };
    for (char *at = line->ascii; (at = strpbrk(at, "wWcChHrR")); at++)
        for (int i = 0;
             i < COUNT_OF(KEYS) && (at == line->ascii || !isalpha((unsigned char)at[-1])); i++) {
            if (strncasecmp(at, KEYS[i], strlen(KEYS[i])) != 0)
                continue;
            char *sign = at + strlen(KEYS[i]) + strspn(at + strlen(KEYS[i]), "\"' ");
            char *end = sign;
            long side = *sign == ':' || *sign == '=' ? strtol(sign + 1, &end, 10) : 0;
            if (side < SIDE_MIN || side > SIDE_MAX || is_digit(end[strspn(end, " ,")]))
                continue;
            *(i < WIDTH_KEYS ? &draft->stated.width : &draft->stated.height) = (int)side;
            memset(at, ' ', (size_t)(end - at) + (*end == ','));
        }
}

// A mistyped tile such as 1O starts no remark, and nor does a word with mostly numbers after it.
static bool could_start_remark(const FoldedLine *line, Span token) {
    if (line_has_digit(line, token) && !line_is_prose(line, token))
        return false;
    int words = 0;
    int numbers = 0;
    for (; span_length(token) > 0; token = line_token(line, token.end)) {
        words += line_is_prose(line, token);
        numbers += line_number(line, token) != VALUE_WORD && is_digit(line->ascii[token.first]);
    }
    return numbers <= words;
}

// A remark that follows two or more cells at the start of a line.
static void cut_any_remark(Draft *draft, FoldedLine *line) {
    int cells = 0;
    Span token = line_token(line, line->body.first);
    for (; span_length(token) > 0 && line_number(line, token) != VALUE_WORD;
         token = line_token(line, token.end))
        cells++;
    if (cells >= 2 && span_length(token) > 0 && could_start_remark(line, token)) {
        skip_as_words(draft, line, (Span){token.first, line->body.end});
        cut_from(draft, line, token.first, (Skipped){.is_remark = true});
    }
}

// Words to the right of a row, after its bracket or set well apart, like the panel beside the
// game's board.
static void cut_remark(Draft *draft, FoldedLine *line) {
    int gap = -1;
    Span token = line_token(line, line->body.first);
    while (span_length(token) > 0 && !line_is_prose(line, token)) {
        int end = token.end;
        token = line_token(line, end);
        size_t between = (size_t)(token.first - end);
        if ((between >= 3 && strncmp(line->ascii + token.first - 3, "   ", 3) == 0) ||
            memchr(line->ascii + end, ']', between))
            gap = token.first;
    }
    if (span_length(token) > 0 && gap >= 0) {
        skip_as_words(draft, line, (Span){gap, line->body.end});
        cut_from(draft, line, gap, (Skipped){.is_remark = line_token(line, 0).first < gap});
    }
}

// What introduces the values: "Puzzle 3:", "4x4:", "int board[4][4] =", "np.array(", "- ".
static void cut_label(Draft *draft, FoldedLine *line) {
    const char *folded = line->ascii;
    int numbers = 0;
    for (int at = 0; at < line->body.end && numbers <= 2; at++) {
        numbers += is_digit(folded[at]) && !is_digit(folded[at + 1]);
        if (folded[at] != ':' && folded[at] != '=')
            continue;
        bool in_time = at > 0 && is_digit(folded[at - 1]) && is_digit(folded[at + 1]);
        if ((line->body.first == 0 && state_size(draft, line, (Span){0, at})) || !in_time)
            line->body.first = at + 1;
    }
    Span name = line_token(line, line->body.first);
    int opener = name.first + (int)strcspn(folded + name.first, "[({");
    bool is_bullet = strncmp(folded + name.first, "- [", 3) == 0;
    if (opener < line->body.end && (is_bullet || line_is_prose(line, name)) &&
        !line_has_digit(line, (Span){name.first, opener}))
        line->body.first = opener;
    while (line->body.first > 0 && strncmp(folded + line->body.first, "[]", 2) == 0)
        line->body.first += 2;
}

typedef struct {
    int tokens;
    int numbers;
    int blanks; // written as a mark
    int words;
    int label_words;
    bool has_year;
} Tally;

static Tally tally_tokens(const FoldedLine *line) {
    Tally tally = {0};
    for (Span token = line_token(line, 0); span_length(token);
         token = line_token(line, token.end)) {
        tally.label_words += token.first < line->body.first && line_is_prose(line, token);
        if (token.end <= line->body.first)
            continue;
        token.first = max_int(token.first, line->body.first);
        int number = line_number(line, token);
        int packed = span_length(line_packed_cells(line, token));
        bool is_mark = number == BLANK && !is_digit(line->ascii[token.first]);
        tally.tokens++;
        tally.blanks += is_mark;
        tally.numbers += packed > 0 ? packed : number != VALUE_WORD && !is_mark;
        tally.words += packed == 0 && line_is_prose(line, token);
        tally.has_year |= number == VALUE_OUT_OF_RANGE && span_length(token) == 4;
    }
    return tally;
}

// A title has few numbers for its words, or a year. A row with a typo has many, and is kept so that
// the typo can be named.
static bool is_row(Tally tally, bool is_labelled, Dialect dialect) {
    int all_words = tally.words + tally.label_words;
    if (all_words > 0 && tally.has_year)
        return false;
    if (tally.words > 0)
        return tally.numbers > all_words;
    if (is_labelled && (tally.numbers + tally.blanks < 2 ||
                        (dialect == DIALECT_FIELDS && tally.tokens == 1))) // as in "Puzzle: 7"
        return false;
    return tally.numbers > 0 || (tally.tokens == 1 && tally.blanks == 1);
}

// False for a title, a caption or a table's rule.
static bool holds_values(Draft *draft, FoldedLine *line) {
    if (line->ascii[strspn(line->ascii, "0123456789 ,/\t[]")] == '\0' &&
        (strpbrk(line->ascii, "0123456789") || !strchr(line->ascii, '[')))
        return true; // the common case, and one with nothing to cut
    cut_size_fields(draft, line);
    cut_comment(draft, line);
    if (draft->dialect == DIALECT_REMARKS)
        cut_any_remark(draft, line);
    cut_remark(draft, line);
    cut_label(draft, line);
    Span first = line_token(line, line->body.first);
    if (span_length(line_token(line, first.end)) == 0 && state_size(draft, line, first))
        return false;
    Tally tally = tally_tokens(line);
    bool is_labelled = line->body.first > 0;
    bool has_row = is_row(tally, is_labelled, draft->dialect);
    draft->labelled_lines += has_row && is_labelled;
    skipped_note(draft, line, (Span){0, has_row ? line->body.first : line->body.end},
                 (Skipped){.is_comment = has_row});
    if (!has_row && tally.words + tally.label_words > 0)
        skip_as_words(draft, line, (Span){line_token(line, 0).first, line->body.end});
    return has_row;
}

static void add_value(Draft *draft, const FoldedLine *line, Row *row, int number, Span columns) {
    draft->overflowed |= draft->count == VALUES_MAX - 1; // the last place is for a missing blank
    if (draft->overflowed)
        return;
    draft->values[draft->count++] =
        (Value){number, line_bytes(line, columns), columns, row->delimiters, line->number};
    row->values.end = draft->count;
}

static void add_token(Draft *draft, const FoldedLine *line, Row *row, Span token) {
    Span packed = line_packed_cells(line, token);
    if (span_length(packed) == 0) {
        add_value(draft, line, row, line_number(line, token), token);
        return;
    }
    // Printed as a number, a board with the blank first loses its leading zero.
    if (packed.first > token.first && span_length(packed) == 15 &&
        !memchr(line->ascii + packed.first, '0', 15))
        add_value(draft, line, row, BLANK, (Span){token.first, packed.first});
    for (int at = packed.first; at < packed.end; at++)
        add_value(draft, line, row, packed_value(line->ascii[at]), (Span){at, at + 1});
}

static void end_row(Draft *draft, Row *row) {
    if (span_length(row->values) > 0)
        draft->rows[draft->row_count++] = *row;
    *row = (Row){.values = {draft->count, draft->count}};
}

// What came before a bracket is no part of the row inside it.
static void end_row_before(Draft *draft, Row *row, int index) {
    if (row->values.first >= index)
        return;
    draft->rows[draft->row_count++] = (Row){.values = {row->values.first, index}};
    row->values.first = index;
}

static void scan_line(Draft *draft, const FoldedLine *line, char row_mark) {
    Row row = {.values = {draft->count, draft->count}};
    int opener = -1;
    int before_opener = 0;
    for (int at = line->body.first; at < line->body.end; at++) {
        char folded = line->ascii[at];
        Role role = folded == row_mark ? ROW_END : role_of(folded);
        if (role == PART) {
            Span token = line_token(line, at);
            add_token(draft, line, &row, token);
            at = token.end - 1;
        } else if (role == DELIMITER) {
            row.delimiters++;
            row.ruled |= folded == '|';
        } else if (role == OPENER) {
            opener = at;
            before_opener = draft->count;
            if (span_length(row.values) == 0)
                end_row(draft, &row);
        } else if (role == CLOSER && opener >= 0 && draft->count - before_opener < 2 &&
                   !memchr(line->ascii + opener, ',', (size_t)(at - opener))) {
            if (draft->count == before_opener) // brackets round one cell, and this one is empty
                add_value(draft, line, &row, BLANK, (Span){opener, at + 1});
            opener = -1;
        } else if (role == CLOSER || role == ROW_END) {
            if (role == CLOSER && opener >= 0)
                end_row_before(draft, &row, before_opener);
            end_row(draft, &row);
            opener = -1;
        }
    }
    end_row(draft, &row);
}

static void scan_text(const char *text, size_t length, char row_mark, FoldedLine *line,
                      Draft *draft) {
    draft->text = text;
    draft->count = draft->row_count = draft->labelled_lines = draft->skipped_count = 0;
    draft->overflowed = draft->is_blank_inferred = false;
    draft->stated = draft->mentioned = ANY_SIZE;
    draft->first_words = (Span){0, 0};
    line->number = 0;
    for (int start = 0; start < (int)length && !draft->overflowed; line->number++) {
        start = line_fold(text, start, (int)length, line);
        if (holds_values(draft, line))
            scan_line(draft, line, row_mark);
    }
}

static bool has_even_rows(const Draft *draft) {
    int width = draft_widest_row(draft);
    return width > 1 && draft->row_count > 1 && draft->row_count * width - draft->count <= 1;
}

static void scan_for_rows(const char *text, size_t length, FoldedLine *line, Draft *draft) {
    scan_text(text, length, '\0', line, draft);
    if (draft->row_count != 1)
        return;
    // On a single line, a delimiter with several values on each side divides rows: [1 2; 3 0].
    bool rescanned = false;
    bool every_value_delimited = true;
    for (int i = 1; i < draft->count; i++)
        every_value_delimited &= draft->values[i].field > draft->values[i - 1].field;
    for (const char *mark = every_value_delimited ? ";|" : ";|\t,"; *mark; mark++) {
        if (!memchr(text, *mark, length))
            continue;
        scan_text(text, length, *mark, line, draft);
        if (has_even_rows(draft))
            return;
        rescanned = true;
    }
    if (rescanned)
        scan_text(text, length, '\0', line, draft);
}

// Whether `count` values, `step` apart, count up from 0 or 1.
static bool counts_up(const Value *values, int count, int step) {
    for (int i = 0; i < count; i++)
        if (values[i * step].number != values[0].number + i || values[0].number > 1)
            return false;
    return true;
}

// Drops the number in front of each row, and a first row that numbers the columns.
static void drop_axes(Draft *draft) {
    if (draft->row_count < 2)
        return;
    int width = span_length(draft->rows[1].values);
    int header = span_length(draft->rows[0].values) == width - 1 ? width - 1 : 0;
    int rows = draft->row_count - (header > 0);
    if (draft->count != header + rows * width || !counts_up(draft->values, header, 1) ||
        !counts_up(draft->values + header, rows, width))
        return;
    while (rows-- > 0)
        draft_remove_value(draft, header + rows * width);
    while (header-- > 0)
        draft_remove_value(draft, 0);
}

bool scan_values(const char *text, size_t length, Dialect dialect, Draft *draft) {
    char short_line[256];
    FoldedLine line = {.ascii = length < sizeof short_line ? short_line : malloc(length + 1),
                       .has_hex = dialect == DIALECT_HEX};
    if (!line.ascii)
        return false;
    draft->dialect = dialect;
    scan_for_rows(text, length, &line, draft);
    if (dialect == DIALECT_AXES)
        drop_axes(draft);
    if (line.ascii != short_line)
        free(line.ascii);
    return true;
}
