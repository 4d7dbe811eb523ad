#include "cell_text.h"

#include "fifteen/classroom/csv.h"
#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

// Words.

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (is_letter(at[length]))
        length++;
    return length;
}

static bool is_among(const char *word, size_t length, const char *words) {
    while (*words) {
        size_t other = strcspn(words, " ");
        if (other == length && strncasecmp(word, words, length) == 0)
            return true;
        words += other;
        words += strspn(words, " ");
    }
    return false;
}

typedef struct {
    int listed;
    int others;
} WordCount;

static WordCount count_words(const char *cell, const char *words) {
    WordCount count = {0};
    for (const char *at = cell; *at;) {
        size_t length = word_length(at);
        if (length > 0 && is_among(at, length, words))
            count.listed++;
        else if (length > 0)
            count.others++;
        at += length > 0 ? length : 1;
    }
    return count;
}

bool cell_mentions(const char *cell, const char *words) {
    return count_words(cell, words).listed > 0;
}

bool cell_has_only(const char *cell, const char *words) {
    WordCount count = count_words(cell, words);
    return count.listed > 0 && count.others == 0;
}

// Verdicts.

// In lower case, with one space between words, and without the marks that do not change its sense.
static Message plain_words(const char *cell) {
    Message words = NO_MESSAGE;
    size_t length = 0;
    bool is_new_word = false;
    for (const char *at = cell; *at && length + 2 < sizeof words.text; at++) {
        if (strchr(" \t\r\n,.!:\"*_", *at)) {
            is_new_word = length > 0;
        } else if (strncmp(at, "’", strlen("’")) == 0) {
            at += strlen("’") - 1;
        } else if (*at != '\'') {
            if (is_new_word)
                words.text[length++] = ' ';
            words.text[length++] = (char)tolower((unsigned char)*at);
            is_new_word = false;
        }
    }
    return words;
}

bool cell_is_verdict(const char *cell) {
    static const char *const VERDICTS[] = {
        "unsolvable",  "not solvable",     "insoluble",      "impossible",     "not possible",
        "no solution", "cannot be solved", "cant be solved", "cannot be done", "-1"};
    static const char OPENINGS[] = "answer no it its is this the board puzzle there has";
    Message words = plain_words(cell);
    const char *rest = words.text;
    if (strncmp(rest, "no ", 3) == 0 && !cell_mentions(rest, "it its this the there solution"))
        return false;
    while (text_find(rest, VERDICTS, COUNT_OF(VERDICTS)) < 0) {
        size_t length = strcspn(rest, " ");
        if (!rest[length] || !is_among(rest, length, OPENINGS))
            return false;
        rest += length + 1;
    }
    return true;
}

// Numbers.

static int count_numbers(const char *cell) {
    int count = 0;
    for (const char *at = cell; *at; at++)
        if (isdigit((unsigned char)*at) && !isdigit((unsigned char)at[1]))
            count++;
    return count;
}

int cell_number(const char *cell) {
    enum { BYTES_MAX = 24, DIGITS_MAX = 6 };
    const char *digits = cell + strcspn(cell, DIGITS);
    size_t length = strspn(digits, DIGITS);
    if (length == 0 || length > DIGITS_MAX || strlen(cell) > BYTES_MAX)
        return UNKNOWN;
    // In "1O" and "1.5" the digits are only part of what was meant, but "1.0" is a number.
    const char *rest = digits + length;
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0");
    return isalnum((unsigned char)*rest) ? UNKNOWN : (int)strtol(digits, NULL, 10);
}

bool cell_is_time(const char *cell) {
    bool has_clock = false;
    for (const char *colon = strchr(cell, ':'); colon; colon = strchr(colon + 1, ':'))
        has_clock |=
            colon > cell && isdigit((unsigned char)colon[-1]) && isdigit((unsigned char)colon[1]);
    bool is_date = count_numbers(cell) == 3 && cell[strspn(cell, "0123456789/-. ")] == '\0';
    return has_clock || is_date;
}

// Kinds.

// A score such as 2,5 is not one.
static bool is_list_of_tiles(const char *cell) {
    if (cell[strspn(cell, "0123456789 ,;[]()\t\r\n")] != '\0')
        return false;
    for (const char *at = cell; *at; at++)
        if (strspn(at, DIGITS) > 2)
            return false;
    int numbers = count_numbers(cell);
    return numbers > 2 || (numbers == 2 && strchr(cell + strspn(cell, " "), ' '));
}

static bool could_be_name(const char *cell) {
    const char *word = cell + strspn(cell, " ");
    return isupper((unsigned char)word[0]) && islower((unsigned char)word[1]) &&
           !cell_mentions(word, "up down left right") && !strchr(word, ':');
}

CellKind cell_kind(const char *cell) {
    if (cell_is_empty(cell) || cells_are_same(cell, "-"))
        return CELL_EMPTY;
    if (cell_is_verdict(cell) || is_list_of_tiles(cell))
        return CELL_ANSWER;
    if (cell[strspn(cell, "0123456789 ")] == '\0')
        return CELL_EITHER;
    int directions = text_count_directions(cell, strlen(cell));
    if (directions == 0)
        return CELL_OTHER;
    bool could_be_class =
        count_numbers(cell) == 1 && strlen(cell) <= 3 && isdigit((unsigned char)*cell);
    return could_be_name(cell) || could_be_class ? CELL_EITHER : CELL_ANSWER;
}
