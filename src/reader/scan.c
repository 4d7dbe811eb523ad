// Finds the values in a layout's text, and passes over titles, labels, comments and borders.
#include "draft.h"

#include <string.h>

static void skip_as_words(Draft *draft, const Line *line, Span columns) {
    if (span_length(draft->skipped) == 0)
        draft->skipped = line_bytes(line, columns);
}

static bool state_size(Draft *draft, const Line *line, Span columns) {
    char packed[8] = "";
    size_t length = 0;
    for (int at = columns.first; at < columns.end && length + 1 < sizeof packed; at++)
        if (role_of(line->ascii[at]) == PART)
            packed[length++] = line->ascii[at];
    return size_read(packed, &draft->stated);
}

bool layout_is_cell_error(const char *text) {
    size_t length = strspn(text, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(text, "#N/A", 4) == 0 ||
           (length > 3 && (text[length] == '!' || text[length] == '?'));
}

static void cut_comment(Line *line) {
    const char *slashes = strstr(line->ascii, "//");
    const char *hash = strchr(line->ascii, '#');
    if (hash && !layout_is_cell_error(hash))
        line->body.end = (int)(hash - line->ascii);
    if (slashes && !is_digit(slashes[2]))
        line->body.end = min_int(line->body.end, (int)(slashes - line->ascii));
}

// Words to the right of a row, after its bracket or set well apart, like the panel beside the
// game's board.
static void cut_remark(Draft *draft, Line *line) {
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
        line->body.end = gap;
    }
}

// What introduces the values: "Puzzle 3:", "4x4:", "int board[4][4] =", "np.array(", "- ".
static void cut_label(Draft *draft, Line *line) {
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
        opener < name.first + (int)strcspn(folded + name.first, "0123456789"))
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

static Tally tally_tokens(const Line *line) {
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

static bool is_row(Tally tally, bool is_labelled) {
    int all_words = tally.words + tally.label_words;
    if (all_words > 0 && tally.has_year)
        return false;
    if (tally.words > 0)
        return tally.numbers > all_words;
    if (is_labelled && tally.numbers + tally.blanks < 2) // as in "Puzzle: 7"
        return false;
    return tally.numbers > 0 || (tally.tokens == 1 && tally.blanks == 1);
}

// False for a title, a caption or a table's rule.
static bool holds_values(Draft *draft, Line *line) {
    if (line->ascii[strspn(line->ascii, "0123456789 ,/\t")] == '\0')
        return true; // the common case, and one with nothing to cut
    cut_comment(line);
    cut_remark(draft, line);
    cut_label(draft, line);
    Span first = line_token(line, line->body.first);
    if (span_length(line_token(line, first.end)) == 0 && state_size(draft, line, first))
        return false;
    Tally tally = tally_tokens(line);
    if (is_row(tally, line->body.first > 0))
        return true;
    if (tally.words + tally.label_words > 0)
        skip_as_words(draft, line, (Span){line_token(line, 0).first, line->body.end});
    return false;
}

static void add_value(Draft *draft, const Line *line, Row *row, int number, Span columns) {
    draft->overflowed |= draft->count == VALUES_MAX - 1; // the last place is for a missing blank
    if (draft->overflowed)
        return;
    draft->values[draft->count++] =
        (Value){number, line_bytes(line, columns), columns, row->delimiters, line->number};
    row->values.end = draft->count;
}

static void add_token(Draft *draft, const Line *line, Row *row, Span token) {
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

static void scan_line(Draft *draft, const Line *line, char row_mark) {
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
            end_row(draft, &row);
            opener = -1;
        }
    }
    end_row(draft, &row);
}

static void scan_text(const char *text, size_t length, char row_mark, Draft *draft) {
    draft->text = text;
    draft->count = draft->row_count = 0;
    draft->overflowed = false;
    draft->stated = ANY_SIZE;
    draft->skipped = (Span){0, 0};
    Line line;
    line.number = 0;
    for (int start = 0; start < (int)length && !draft->overflowed; line.number++) {
        start = line_fold(text, start, (int)length, &line);
        if (holds_values(draft, &line))
            scan_line(draft, &line, row_mark);
    }
}

static bool has_even_rows(const Draft *draft) {
    int width = draft_widest_row(draft);
    return width > 1 && draft->row_count > 1 && draft->row_count * width - draft->count <= 1;
}

void draft_scan(const char *text, size_t length, Draft *draft) {
    scan_text(text, length, '\0', draft);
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
        scan_text(text, length, *mark, draft);
        if (has_even_rows(draft))
            return;
        rescanned = true;
    }
    if (rescanned)
        scan_text(text, length, '\0', draft);
}
