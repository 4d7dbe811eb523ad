#include "cutting.h"

#include "move_word.h"

#include "fifteen/base/memory.h"
#include "fifteen/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";
static const char HEX_DIGITS[] = "0123456789abcdef";

enum { NUMBER_MAX = 999999999, HEX_BOARD_CELLS = 16 };

typedef struct {
    Spelling spelling;
    const char *at;
    bool is_quoted;
    Field next; // This has the place, the joint and the role of the field to come.
    Field *fields;
    int count;
    int capacity;
} Cutter;

// Kinds.

// Digits, and then perhaps a point and zeros. UNKNOWN for any other word.
static int number_in(const char *at, const char *end) {
    int64_t number = 0;
    if (!isdigit((unsigned char)*at))
        return UNKNOWN;
    for (; at < end && isdigit((unsigned char)*at); at++)
        number = min_int64(number * 10 + *at - '0', NUMBER_MAX);
    if (at < end && *at == '.')
        at += 1 + strspn(at + 1, "0");
    return at >= end ? (int)number : UNKNOWN;
}

static bool has_any(const char *at, const char *end, int (*is_wanted)(int)) {
    for (; at < end; at++)
        if (is_wanted((unsigned char)*at))
            return true;
    return false;
}

static int is_letter(int byte) {
    return isalpha(byte) || byte >= 0x80;
}

static void classify(Field *field) {
    const char *end = field_end(field);
    field->value = number_in(field->text, end);
    if (field->value != UNKNOWN) {
        field->kind = FIELD_NUMBER;
        return;
    }
    field->value = move_word_count(field->text, end);
    if (field->value > 0)
        field->kind = FIELD_MOVES;
    else if (utf8_count(field->text, end) == 1 || field_is_among(field, "-1 #f"))
        field->kind = FIELD_SIGN;
    else if (has_any(field->text, end, isdigit) || *field->text == '#')
        field->kind = FIELD_GARBLED;
    else
        field->kind = has_any(field->text, end, is_letter) ? FIELD_WORD : FIELD_SIGN;
}

// Cutting.

static void advance_to(Cutter *cutter, const char *place) {
    cutter->next.column += utf8_count(cutter->at, place);
    cutter->at = place;
}

// Adds the field that starts here, and steps past it.
static Field *add_field(Cutter *cutter, const char *end) {
    Field field = cutter->next;
    field.text = cutter->at;
    field.length = (int)(end - cutter->at);
    classify(&field);
    APPEND(cutter->fields, cutter->count, cutter->capacity, field);
    cutter->next.joint = JOINT_NONE;
    advance_to(cutter, end);
    return &cutter->fields[cutter->count - 1];
}

// Moves with only spaces or commas between them are one field, which keeps a long list small.
static void join_moves(Cutter *cutter) {
    Field *field = &cutter->fields[cutter->count - 1];
    Field *before = field - 1;
    if (field->kind != FIELD_MOVES || before->kind != FIELD_MOVES)
        return;
    if (field_end(before) + strspn(field_end(before), " ,") != field->text)
        return;
    before->length = (int)(field_end(field) - before->text);
    before->value += field->value;
    cutter->count--;
}

// How many bytes the arrow that starts here has, or 0 if none does.
static size_t arrow_length(const Cutter *cutter, const char *at) {
    if (*at == '-' || *at == '=') {
        size_t shaft = strspn(at, "-=");
        return at[shaft] == '>' ? shaft + 1 : 0;
    }
    if ((unsigned char)*at < 0x80 || cutter->spelling.has_arrow_moves)
        return 0;
    const char *end = at;
    bool is_arrow = move_of_arrow(utf8_next(&end, at + strnlen(at, UTF8_MAX))) == RIGHT;
    return is_arrow ? (size_t)(end - at) : 0;
}

// A quote that closes nothing is part of its word, as in don't and R'.
static bool ends_word(const Cutter *cutter, const char *at) {
    switch (*at) {
    case '\'':
    case '"':
        return cutter->is_quoted;
    case '#':
        return !cutter->spelling.has_hash_cells;
    case '-':
        return cutter->spelling.has_hyphens || (at[-1] != '-' && arrow_length(cutter, at) > 0);
    default:
        return strchr(" \n/[](){}:=" DELIMITERS, *at) || arrow_length(cutter, at) > 0;
    }
}

static const char *end_of_word(const Cutter *cutter) {
    const char *end = cutter->at + strspn(cutter->at, DIGITS);
    bool is_index = end > cutter->at && *end == '.' && isalpha((unsigned char)end[1]);
    if (is_index && !cutter->spelling.is_packed)
        return end + 1;
    end = cutter->at + 1;
    while (isalnum((unsigned char)*end) || !ends_word(cutter, end))
        end++;
    return end;
}

// An index such as "2." and a label before a colon are never packed. Without a digit, a word is
// packed only if it has no other letter than a to f, or x. Two letters are more likely a word, such
// as "be".
static bool is_packed_word(const char *word, const char *end) {
    bool is_index = end - word <= 3 && end[-1] == '.' && *end == ' ';
    if (is_index || *end == ':')
        return false;
    if (has_any(word, end, isdigit))
        return true;
    if (end - word == 2)
        return false;
    for (const char *at = word; at < end; at++)
        if (isalpha((unsigned char)*at) && !strchr("abcdefx", tolower((unsigned char)*at)))
            return false;
    return true;
}

// A number in hex drops a leading 0. So with only 15 digits, the 0 of 0x stands for the blank.
static void take_hex_prefix(Cutter *cutter, const char *end) {
    int digits = (int)(end - cutter->at) - 2;
    if (digits < HEX_BOARD_CELLS - 1 || strncasecmp(cutter->at, "0x", 2) != 0)
        return;
    const char *first_digit = cutter->at + 2;
    if (digits < HEX_BOARD_CELLS)
        add_field(cutter, cutter->at + 1)->is_packed = true;
    advance_to(cutter, first_digit);
}

// Each digit is a field, and so is whatever stands between two digits.
static void add_packed_word(Cutter *cutter, const char *end) {
    bool is_long = end - cutter->at > 1;
    take_hex_prefix(cutter, end);
    while (cutter->at < end) {
        const char *digit = strchr(HEX_DIGITS, tolower((unsigned char)*cutter->at));
        const char *next = cutter->at + 1;
        while (!digit && next < end && !strchr(HEX_DIGITS, tolower((unsigned char)*next)))
            next++;
        Field *field = add_field(cutter, next);
        field->is_packed = is_long;
        if (digit) {
            field->kind = FIELD_NUMBER;
            field->value = (int)(digit - HEX_DIGITS);
        }
    }
}

// The marks that end a sentence are no part of its last word.
static void add_word(Cutter *cutter) {
    const char *end = end_of_word(cutter);
    if (cutter->spelling.is_packed && is_packed_word(cutter->at, end)) {
        add_packed_word(cutter, end);
        return;
    }
    const char *bare_end = end;
    while (bare_end > cutter->at && strchr(STOPS, bare_end[-1]))
        bare_end--;
    bool has_hyphen = cutter->at[-1] == '-' || *end == '-';
    Field *field = add_field(cutter, bare_end > cutter->at ? bare_end : end);
    field->is_packed = cutter->spelling.has_hyphens && has_hyphen;
    join_moves(cutter);
    advance_to(cutter, end);
}

size_t failed_cell_length(const char *hash) {
    if (strncmp(hash, "#N/A", 4) == 0)
        return 4;
    size_t name = strspn(hash + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    bool has_mark = hash[1 + name] == '!' || hash[1 + name] == '?';
    return name > 2 && has_mark ? name + 2 : 0;
}

// The # of a comment is kept as a field, since it may turn out to stand for a cell.
static void take_comment_sign(Cutter *cutter) {
    const Field *last = &cutter->fields[cutter->count - 1];
    bool is_ignored = cutter->spelling.is_commented_out && last->line < cutter->next.line;
    if (!is_ignored)
        cutter->next.role = ROLE_COMMENT;
    if (*cutter->at == '#' && !is_ignored)
        add_field(cutter, cutter->at + 1);
    else
        advance_to(cutter, cutter->at + strspn(cutter->at, "#/"));
}

static void take_line_end(Cutter *cutter) {
    Joint joint = cutter->next.joint == JOINT_MARK ? JOINT_MARK : JOINT_LINE;
    cutter->next = (Field){.line = cutter->next.line + 1, .joint = joint};
    cutter->is_quoted = false;
    cutter->at++;
}

// Steps past a character that is part of no field. False if none comes next.
static bool take_separator(Cutter *cutter) {
    char sign = *cutter->at;
    Field *last = &cutter->fields[cutter->count - 1];
    bool is_hyphen = sign == '-' && cutter->spelling.has_hyphens;
    if (sign == '\'' || sign == '"') {
        cutter->is_quoted = !cutter->is_quoted;
    } else if (sign == ':' || sign == '=') {
        last->has_colon |= cutter->next.joint == JOINT_NONE;
        cutter->next.joint = JOINT_MARK;
    } else if (strchr("/[](){}", sign)) {
        cutter->next.joint = JOINT_MARK;
    } else if (!strchr(" " DELIMITERS, sign) && !is_hyphen) {
        return false;
    }
    cutter->at++;
    cutter->next.column++;
    return true;
}

static void take_next(Cutter *cutter) {
    const char *at = cutter->at;
    bool is_hash = *at == '#';
    bool is_before_word =
        is_hash && at[1] == ' ' && isalpha((unsigned char)at[2]) && isalpha((unsigned char)at[3]);
    bool starts_comment =
        is_hash ? !cutter->spelling.has_hash_cells || is_before_word : *at == '/' && at[1] == '/';
    if (*at == '\n')
        take_line_end(cutter);
    else if (arrow_length(cutter, at) > 0)
        add_field(cutter, at + arrow_length(cutter, at))->kind = FIELD_ARROW;
    else if (is_hash && failed_cell_length(at) > 0)
        add_field(cutter, at + failed_cell_length(at));
    else if (starts_comment)
        take_comment_sign(cutter);
    else if (!take_separator(cutter))
        add_word(cutter);
}

static bool has_arrow_moves(const Text *tidy) {
    const char *end = tidy->data + tidy->length;
    for (const char *at = tidy->data; at < end;) {
        uint32_t character = utf8_next(&at, end);
        Direction move = character < 0x80 ? DIRECTIONS : move_of_arrow(character);
        if (move != DIRECTIONS && move != RIGHT)
            return true;
    }
    return false;
}

static void add_boundary(Cutter *cutter, int line) {
    Field boundary = {.text = cutter->at,
                      .value = UNKNOWN,
                      .line = line,
                      .kind = FIELD_SIGN,
                      .role = ROLE_COMMENT,
                      .joint = JOINT_MARK};
    APPEND(cutter->fields, cutter->count, cutter->capacity, boundary);
}

Span fields_cut(const Text *tidy, Spelling spelling) {
    spelling.has_arrow_moves |= has_arrow_moves(tidy);
    Cutter cutter = {.spelling = spelling, .at = tidy->data};
    add_boundary(&cutter, 0);
    while (*cutter.at)
        take_next(&cutter);
    add_boundary(&cutter, cutter.next.line + 1);
    return (Span){cutter.fields + 1, cutter.fields + cutter.count - 1};
}

void fields_free(Span fields) {
    free(fields.first - 1);
}
