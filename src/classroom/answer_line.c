#include "answer_line.h"

#include "cell_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The last of these is the line of an answer box.
static const char SPACES[] = " \t\f_";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static AnswerLine part_of(const char *line, const char *start, const char *end, Says says) {
    while (start < end && strchr(SPACES, *start))
        start++;
    while (end > start && strchr(SPACES, end[-1]))
        end--;
    return (AnswerLine){says, UNKNOWN, (int)(start - line), (int)(end - line)};
}

static const char *end_of(const char *text) {
    return text + strlen(text);
}

// What follows a short label that has one of these words, or NULL.
static const char *after_label(const char *text, const char *words) {
    enum { LABEL_BYTES_MAX = 20 };
    size_t length = strcspn(text, ":0123456789");
    if (text[length] != ':' || length > LABEL_BYTES_MAX)
        return NULL;
    return cell_mentions(message("%.*s", (int)length, text).text, words) ? text + length + 1 : NULL;
}

// The number of "Page 2" or "Page: 2 of 30", or UNKNOWN.
static int page_at(const char *text) {
    if (strncasecmp(text, "page", strlen("page")) != 0)
        return UNKNOWN;
    const char *digits = text + strlen("page");
    digits += strspn(digits, " :#");
    return isdigit((unsigned char)*digits) ? cell_number(message("%.8s", digits).text) : UNKNOWN;
}

static AnswerLine name_line(const char *line, const char *name) {
    const char *end = name;
    while (*end && (isalpha((unsigned char)end[-1]) || page_at(end) == UNKNOWN))
        end++;
    int page = page_at(end);
    while (page != UNKNOWN && end > name && strchr(" ,;(-", end[-1]))
        end--;
    AnswerLine read = part_of(line, name, end, SAYS_NAME);
    read.number = page;
    return read;
}

// The 7 of "7 UULL" may be a length, and that of "7 up" a tile, so there a number needs a mark
// after it or a word before it. Only before a verdict is it plain.
static bool read_numbered(const char *line, const char *text, AnswerLine *read) {
    size_t word = strspn(text, LETTERS);
    const char *digits = text + word + strspn(text + word, " #.");
    bool has_word = word > 0 && cell_mentions(message("%.*s", min_int((int)word, 20), text).text,
                                              "board puzzle question problem answer q no");
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || (word > 0 && !has_word))
        return false;
    const char *mark = digits + length + strspn(digits + length, " ");
    bool has_mark =
        *mark && strchr(".):=-\t", *mark) && !isdigit((unsigned char)mark[*mark == ':' ? 0 : 1]);
    bool is_apart = mark > digits + length || !*mark;
    if (!has_mark && !(is_apart && (has_word || cell_is_verdict(mark))))
        return false;
    // A sheet has "Board 1    Board 2" above its grids.
    if (has_word && !has_mark && strncmp(mark, text, word) == 0)
        return false;
    *read = part_of(line, has_mark ? mark + 1 : mark, end_of(mark), SAYS_NUMBERED);
    read->number = cell_number(message("%.*s", min_int((int)length, 10), digits).text);
    return true;
}

AnswerLine answer_line_read(const char *line) {
    const char *text = line + strspn(line, SPACES);
    const char *name = after_label(text, "name pupil student");
    const char *answer = after_label(text, "answer solution moves");
    AnswerLine read = part_of(line, text, end_of(text), *text ? SAYS_OTHER : SAYS_NOTHING);
    if (name)
        return name_line(line, name);
    if (page_at(text) != UNKNOWN)
        return (AnswerLine){SAYS_PAGE, page_at(text), read.start, read.end};
    if (read_numbered(line, text, &read))
        return read;
    if (answer)
        return part_of(line, answer, end_of(answer), SAYS_ANSWER);
    if (cell_kind(text) == CELL_ANSWER)
        read.says = SAYS_ANSWER;
    return read;
}
