// Finds the values in a layout's text, and passes over titles, labels, comments and borders.
#include "draft.h"

#include "fifteen/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// One line, folded to one ASCII byte a character so that an index is a column.
typedef struct {
    char plain[LAYOUT_BYTES_MAX + 1];
    Span bytes;
    Span body; // the columns that may hold values
    bool is_ascii;
    int number;
} Line;

typedef enum { PART, SPACE, DELIMITER, OPENER, CLOSER, ROW_END } Role;

static Role role_of(char character) {
    static const uint8_t ROLES[128] = {
        [' '] = SPACE,      ['"'] = SPACE,     ['\''] = SPACE,    ['`'] = SPACE,
        ['\t'] = DELIMITER, [','] = DELIMITER, [';'] = DELIMITER, ['|'] = DELIMITER,
        ['&'] = DELIMITER,  ['['] = OPENER,    ['('] = OPENER,    ['{'] = OPENER,
        [']'] = CLOSER,     [')'] = CLOSER,    ['}'] = CLOSER,    ['/'] = ROW_END,
        ['\\'] = ROW_END,   ['\f'] = SPACE,
    };
    return (Role)ROLES[(uint8_t)character];
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(char character) {
    return isalpha((unsigned char)character) || character == FOLD_LETTER;
}

static char next_plain(const char **at, const char *end) {
    return (uint8_t)(*at)[0] < 0x80 ? *(*at)++ : unicode_fold(utf8_next(at, end));
}

// Returns the offset of the next line.
static int fold_line(const char *text, int start, int length, Line *line) {
    const char *at = text + start;
    const char *end = text + length;
    const char *line_end = at;
    int columns = 0;
    for (; at < end; line_end = at) {
        char plain = next_plain(&at, end);
        if (plain == '\r' && at < end && *at == '\n')
            at++;
        if (plain == '\n' || plain == '\r')
            break;
        if (plain != FOLD_INVISIBLE)
            line->plain[columns++] = plain ? plain : (char)FOLD_LETTER;
    }
    line->plain[columns] = '\0';
    line->bytes = (Span){start, (int)(line_end - text)};
    line->body = (Span){0, columns};
    line->is_ascii = columns == span_length(line->bytes);
    return (int)(at - text);
}

static Span bytes_of(const Draft *draft, const Line *line, Span columns) {
    if (line->is_ascii)
        return (Span){line->bytes.first + columns.first, line->bytes.first + columns.end};
    const char *at = draft->text + line->bytes.first;
    Span bytes = line->bytes;
    for (int column = 0; column < columns.end;) {
        if (column == columns.first)
            bytes.first = (int)(at - draft->text);
        column += next_plain(&at, draft->text + line->bytes.end) != FOLD_INVISIBLE;
    }
    bytes.end = (int)(at - draft->text);
    return bytes;
}

// The next run of characters with no separator in it, from column `from`; empty if there is none.
static Span token_from(const Line *line, int from) {
    while (from < line->body.end && role_of(line->plain[from]) != PART)
        from++;
    Span token = {from, from};
    while (token.end < line->body.end && role_of(line->plain[token.end]) == PART)
        token.end++;
    return token;
}

static bool marks_blank(const char *token, int length) {
    static const char *const WORDS[] = {"none", "null",  "nil",   "nan",  "na",
                                        "gap",  "blank", "empty", "space"};
    if (strchr("_xX.-*", token[0]) && (length == 1 || (length == 2 && token[1] == token[0])))
        return true;
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if ((int)strlen(WORDS[i]) == length && strncasecmp(token, WORDS[i], (size_t)length) == 0)
            return true;
    return false;
}

static int number_of(const Line *line, Span token) {
    const char *start = line->plain + token.first;
    const char *end = line->plain + token.end;
    const char *digits = start + (*start == '-');
    const char *at = digits;
    int number = 0;
    while (at < end && is_digit(*at))
        number = min_int(number * 10 + *at++ - '0', VALUE_OUT_OF_RANGE);
    if (at == digits)
        return marks_blank(start, span_length(token)) ? BLANK : VALUE_WORD;
    if (at < end && *at == '.') // 5. and 5.0, as numeric libraries print 5
        for (at++; at < end && *at == '0';)
            at++;
    if (at < end)
        return VALUE_WORD;
    return digits == start ? number : VALUE_OUT_OF_RANGE;
}

// A lone letter, or a mix like 1O or l3, may be a mistyped tile, so it is not prose.
static bool is_prose(const Line *line, Span token) {
    int letters = 0;
    for (int at = token.first; at < token.end && !is_digit(line->plain[at]); at++)
        letters += is_letter(line->plain[at]);
    return letters >= 2 && number_of(line, token) == VALUE_WORD;
}

static int hex_digit(char character) {
    if (isxdigit((unsigned char)character))
        return is_digit(character) ? character - '0' : tolower(character) - 'a' + 10;
    return marks_blank(&character, 1) ? BLANK : VALUE_WORD;
}

// The characters of a token that packs a cell into each, as 123456780 does; else an empty span.
static Span packed_cells(const Line *line, Span token) {
    if (span_length(token) < 3)
        return (Span){0, 0};
    if (strncasecmp(line->plain + token.first, "0x", 2) == 0)
        token.first += 2;
    unsigned seen = 0;
    for (int at = token.first; at < token.end; at++) {
        int digit = hex_digit(line->plain[at]);
        if (digit == VALUE_WORD || line->plain[at] == '-' || line->plain[at] == '.')
            return (Span){0, 0};
        seen |= 1U << digit;
    }
    bool distinct = __builtin_popcount(seen) == span_length(token);
    bool is_whole_board = span_length(token) == 9 || span_length(token) >= 15;
    bool is_row = distinct && span_length(token) <= 4 && (seen & 0x3fe);
    return is_whole_board || is_row ? token : (Span){0, 0};
}

static bool stands_alone(const Line *line, Span token) {
    int before = token.first;
    int after = token.end;
    while (before > line->body.first && role_of(line->plain[before - 1]) == SPACE)
        before--;
    while (after < line->body.end && role_of(line->plain[after]) == SPACE)
        after++;
    return (before == line->body.first || role_of(line->plain[before - 1]) == ROW_END) &&
           (after == line->body.end || role_of(line->plain[after]) == ROW_END);
}

static void skip_as_words(Draft *draft, const Line *line, Span columns) {
    if (span_length(draft->skipped) == 0)
        draft->skipped = bytes_of(draft, line, columns);
}

static bool state_size(Draft *draft, const Line *line, Span columns) {
    char packed[8] = "";
    size_t length = 0;
    for (int at = columns.first; at < columns.end && length + 1 < sizeof packed; at++)
        if (role_of(line->plain[at]) == PART)
            packed[length++] = line->plain[at];
    return size_read(packed, &draft->stated);
}

static void cut_comment(Line *line) {
    const char *slashes = strstr(line->plain, "//");
    line->body.end = (int)strcspn(line->plain, "#");
    if (slashes && !is_digit(slashes[2]))
        line->body.end = min_int(line->body.end, (int)(slashes - line->plain));
}

// Words set well apart to the right of a row, like the panel beside the game's board.
static void cut_remark(Draft *draft, Line *line) {
    int gap = -1;
    Span token = token_from(line, line->body.first);
    while (span_length(token) > 0 && !is_prose(line, token)) {
        int end = token.end;
        token = token_from(line, end);
        if (token.first - end >= 3 && strncmp(line->plain + token.first - 3, "   ", 3) == 0)
            gap = token.first;
    }
    if (span_length(token) > 0 && gap >= 0) {
        skip_as_words(draft, line, (Span){gap, line->body.end});
        line->body.end = gap;
    }
}

// What introduces the values: "Puzzle 3:", "4x4:", "int board[4][4] =", "np.array(".
static void cut_label(Draft *draft, Line *line) {
    const char *plain = line->plain;
    int numbers = 0;
    for (int at = 0; at < line->body.end && numbers <= 2; at++) {
        numbers += is_digit(plain[at]) && !is_digit(plain[at + 1]);
        if (plain[at] != ':' && plain[at] != '=')
            continue;
        bool in_time = at > 0 && is_digit(plain[at - 1]) && is_digit(plain[at + 1]);
        if (state_size(draft, line, (Span){0, at}) || !in_time)
            line->body.first = at + 1;
    }
    Span name = token_from(line, line->body.first);
    int opener = name.first + (int)strcspn(plain + name.first, "[({");
    if (opener < line->body.end && is_prose(line, name) &&
        opener < name.first + (int)strcspn(plain + name.first, "0123456789"))
        line->body.first = opener;
    while (line->body.first > 0 && strncmp(plain + line->body.first, "[]", 2) == 0)
        line->body.first += 2;
}

// False for a title, a caption or a table's rule.
static bool holds_values(Draft *draft, Line *line) {
    if (line->plain[strspn(line->plain, "0123456789 ,/\t")] == '\0')
        return true; // the common case, and one with nothing to cut
    cut_comment(line);
    cut_remark(draft, line);
    Span whole = line->body;
    cut_label(draft, line);
    if (state_size(draft, line, line->body))
        return false;
    int tokens = 0;
    int numbers = 0;
    int blanks = 0;
    int words = 0;
    int label_words = 0;
    for (Span token = token_from(line, 0); span_length(token);
         token = token_from(line, token.end)) {
        if (token.first < line->body.first) {
            label_words += is_prose(line, token);
            if (token.end <= line->body.first)
                continue;
            token.first = line->body.first;
        }
        int number = number_of(line, token);
        bool packed = stands_alone(line, token) && span_length(packed_cells(line, token)) > 0;
        bool is_mark = number == BLANK && !is_digit(line->plain[token.first]);
        tokens++;
        blanks += is_mark;
        numbers += packed ? 2 : number != VALUE_WORD && !is_mark;
        words += !packed && is_prose(line, token);
    }
    bool labelled = line->body.first > 0;
    if (words > 0 ? numbers > words + label_words
                  : (numbers > 0 || (tokens == 1 && blanks == 1)) && numbers + blanks > labelled)
        return true;
    if (words + label_words > 0)
        skip_as_words(draft, line, (Span){token_from(line, 0).first, whole.end});
    return false;
}

static void add_value(Draft *draft, const Line *line, Row *row, int number, Span columns) {
    draft->overflowed |= draft->count == VALUES_MAX - 1; // the last place is for a missing blank
    if (draft->overflowed)
        return;
    draft->values[draft->count++] =
        (Value){number, bytes_of(draft, line, columns), columns, row->delimiters, line->number};
    row->values.end = draft->count;
}

static void add_token(Draft *draft, const Line *line, Row *row, Span token) {
    Span packed = packed_cells(line, token);
    if (span_length(packed) == 0 || !stands_alone(line, token)) {
        add_value(draft, line, row, number_of(line, token), token);
        return;
    }
    // Printed as a number, a board with the blank first loses its leading zero.
    if (packed.first > token.first && span_length(packed) == 15 &&
        !memchr(line->plain + packed.first, '0', 15))
        add_value(draft, line, row, BLANK, (Span){token.first, packed.first});
    for (int at = packed.first; at < packed.end; at++)
        add_value(draft, line, row, hex_digit(line->plain[at]), (Span){at, at + 1});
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
        char plain = line->plain[at];
        Role role = plain == row_mark ? ROW_END : role_of(plain);
        if (role == PART) {
            Span token = token_from(line, at);
            add_token(draft, line, &row, token);
            at = token.end - 1;
        } else if (role == DELIMITER) {
            row.delimiters++;
            row.ruled |= plain == '|';
        } else if (role == OPENER) {
            opener = at;
            before_opener = draft->count;
            if (span_length(row.values) == 0)
                end_row(draft, &row);
        } else if (role == CLOSER && opener >= 0 && draft->count - before_opener < 2 &&
                   !memchr(line->plain + opener, ',', (size_t)(at - opener))) {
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
        start = fold_line(text, start, (int)length, &line);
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
