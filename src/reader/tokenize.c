#include "tokenize.h"

#include "fifteen/base/unicode.h"
#include "fifteen/board/board.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_letter(char character) {
    return isalpha((unsigned char)character) || character == FOLD_LETTER;
}

static char next_folded(const char **at, const char *end) {
    return (uint8_t)(*at)[0] < 0x80 ? *(*at)++ : unicode_fold(utf8_next(at, end));
}

int line_fold(const char *text, int start, int length, FoldedLine *line) {
    const char *at = text + start;
    const char *end = text + length;
    const char *line_end = at;
    int columns = 0;
    for (; at < end; line_end = at) {
        char folded = next_folded(&at, end);
        if (folded == '\r' && at < end && *at == '\n')
            at++;
        if (folded == '\n' || folded == '\r')
            break;
        if (folded != FOLD_INVISIBLE)
            line->ascii[columns++] = folded ? folded : (char)FOLD_LETTER;
    }
    line->ascii[columns] = '\0';
    line->text = text;
    line->bytes = (Span){start, (int)(line_end - text)};
    line->body = (Span){0, columns};
    line->is_ascii = columns == span_length(line->bytes);
    return (int)(at - text);
}

Span line_bytes(const FoldedLine *line, Span columns) {
    if (line->is_ascii)
        return (Span){line->bytes.first + columns.first, line->bytes.first + columns.end};
    const char *at = line->text + line->bytes.first;
    Span bytes = line->bytes;
    for (int column = 0; column < columns.end;) {
        if (column == columns.first)
            bytes.first = (int)(at - line->text);
        column += next_folded(&at, line->text + line->bytes.end) != FOLD_INVISIBLE;
    }
    bytes.end = (int)(at - line->text);
    return bytes;
}

// The slash in N/A ends no row.
static bool continues_token(const char *at) {
    return role_of(*at) == PART || (*at == '/' && is_letter(at[-1]) && is_letter(at[1]));
}

Span line_token(const FoldedLine *line, int from) {
    while (from < line->body.end && role_of(line->ascii[from]) != PART)
        from++;
    Span token = {from, from};
    while (token.end < line->body.end && continues_token(&line->ascii[token.end]))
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

bool line_has_digit(const FoldedLine *line, Span columns) {
    return (int)strcspn(line->ascii + columns.first, "0123456789") < span_length(columns);
}

int line_number(const FoldedLine *line, Span token) {
    const char *start = line->ascii + token.first;
    const char *end = line->ascii + token.end;
    const char *digits = start + (*start == '-');
    const char *at = digits;
    int number = 0;
    while (at < end && is_digit(*at))
        number = min_int(number * 10 + *at++ - '0', VALUE_OUT_OF_RANGE);
    if (line->has_hex && span_length(token) == 1)
        return packed_value(*start);
    if (at == digits)
        return marks_blank(start, span_length(token)) ? BLANK : VALUE_WORD;
    if (at < end && *at == '.') // 5. and 5.0, as numeric libraries print 5
        for (at++; at < end && *at == '0';)
            at++;
    if (at < end)
        return VALUE_WORD;
    return digits == start ? number : VALUE_OUT_OF_RANGE;
}

bool line_is_prose(const FoldedLine *line, Span token) {
    int letters = 0;
    for (int at = token.first; at < token.end && !is_digit(line->ascii[at]); at++)
        letters += is_letter(line->ascii[at]);
    return letters >= 2 && line_number(line, token) == VALUE_WORD;
}

int packed_value(char character) {
    if (isxdigit((unsigned char)character))
        return is_digit(character) ? character - '0' : tolower((unsigned char)character) - 'a' + 10;
    return marks_blank(&character, 1) ? BLANK : VALUE_WORD;
}

static bool stands_alone(const FoldedLine *line, Span token) {
    int before = token.first;
    int after = token.end;
    while (before > line->body.first && role_of(line->ascii[before - 1]) == SPACE)
        before--;
    while (after < line->body.end && role_of(line->ascii[after]) == SPACE)
        after++;
    return (before == line->body.first || role_of(line->ascii[before - 1]) == ROW_END) &&
           (after == line->body.end || role_of(line->ascii[after]) == ROW_END);
}

Span line_packed_cells(const FoldedLine *line, Span token) {
    if (span_length(token) < 3 || !stands_alone(line, token))
        return (Span){0, 0};
    if (strncasecmp(line->ascii + token.first, "0x", 2) == 0)
        token.first += 2;
    // `seen` is a set: bit n for the value n. So 0x3fe is the values 1 to 9, which a word lacks.
    enum { DECIMAL_TILES = 0x3fe };
    unsigned seen = 0;
    for (int at = token.first; at < token.end; at++) {
        int digit = packed_value(line->ascii[at]);
        if (digit == VALUE_WORD || line->ascii[at] == '-' || line->ascii[at] == '.')
            return (Span){0, 0};
        seen |= 1U << digit;
    }
    bool distinct = __builtin_popcount(seen) == span_length(token);
    bool is_whole_board =
        (span_length(token) == 9 || span_length(token) >= 15) && (seen & DECIMAL_TILES);
    bool is_row = distinct && span_length(token) <= 4 && (line->has_hex || (seen & DECIMAL_TILES));
    return is_whole_board || is_row ? token : (Span){0, 0};
}

bool is_spreadsheet_error(const char *text) {
    size_t length = strspn(text, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(text, "#N/A", 4) == 0 ||
           (length > 3 && (text[length] == '!' || text[length] == '?'));
}
