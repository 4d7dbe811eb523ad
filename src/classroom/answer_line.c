#include "answer_line.h"

#include "cell_text.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Underscores count as space, since they draw a sheet's lines for answers.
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

// What follows "Name:", "Pupil -" or "Name", or NULL. A title may start with "Pupil" or "Student",
// so those need a mark after them.
static const char *after_name_label(const char *text) {
    const char *after_colon = after_label(text, NAME_WORDS " " PUPIL_WORDS);
    const char *rest = text + strspn(text, LETTERS);
    if (after_colon || *rest != ' ')
        return after_colon;
    Message word = message("%.*s", (int)(rest - text), text);
    const char *name = rest + strspn(rest, " -=");
    bool has_mark = name > rest + strspn(rest, " ");
    bool is_label =
        cell_mentions(word.text, NAME_WORDS) || (has_mark && cell_mentions(word.text, PUPIL_WORDS));
    return is_label ? name : NULL;
}

// A number needs a mark after it, or a word such as "Board" before it, or a verdict after it.
static bool read_numbered(const char *line, const char *text, AnswerLine *read) {
    size_t word = strspn(text, LETTERS);
    const char *digits = text + word + strspn(text + word, " #.(");
    size_t length = strspn(digits, "0123456789");
    Message label = message("%.*s", min_int((int)word, 20), text);
    bool has_word = cell_mentions(label.text, "board puzzle question problem answer q no");
    const char *mark = digits + length + strspn(digits + length, " ");
    bool has_mark = *mark && strchr(".):=-,", *mark) && !isdigit((unsigned char)mark[1]);
    const char *answer = has_mark ? mark + 1 + strspn(mark + 1, "> ") : mark;
    if (length == 0 || cell_mentions(label.text, "move step"))
        return false;
    bool is_before_verdict = (answer > digits + length) && cell_is_verdict(answer);
    bool is_before_moves = has_mark && *mark == ':' && cell_kind(answer) == CELL_ANSWER;
    bool is_marked_number =
        word == 0 && has_mark && (*mark != ',' || isalpha((unsigned char)*answer));
    bool is_set_off = has_mark || mark > digits + length || !*mark;
    bool is_named_number = word > 0 && has_word && is_set_off;
    bool is_after_hash = *text == '#' && digits == text + 1 && cell_kind(answer) == CELL_ANSWER;
    bool is_plain = is_marked_number || is_named_number || is_after_hash;
    // A sheet has "Board 1    Board 2" above its grids.
    bool is_heading = word > 0 && !has_mark && strncmp(mark, text, word) == 0;
    if (is_heading || !(is_plain || is_before_verdict || is_before_moves))
        return false;
    *read = part_of(line, answer, end_of(answer), SAYS_NUMBERED);
    read->number = cell_number(message("%.*s", min_int((int)length, 10), digits).text);
    return true;
}

static bool is_counted(const char *text) {
    const char *moves = text + strspn(text, "0123456789");
    return moves > text && (*moves == ' ' || *moves == '\t') && text_is_moves(moves, strlen(moves));
}

AnswerLine answer_line_read(const char *line) {
    const char *text = line + strspn(line, SPACES);
    const char *name = after_name_label(text);
    const char *answer = after_label(text, "answer solution moves");
    AnswerLine read = part_of(line, text, end_of(text), *text ? SAYS_OTHER : SAYS_NOTHING);
    if (name)
        return name_line(line, name);
    if (page_at(text) != UNKNOWN)
        return (AnswerLine){SAYS_PAGE, page_at(text), read.start, read.end};
    if (read_numbered(line, text, &read))
        return read;
    // "Moves: 2" is a count, and "Class: 8D" is not eight moves down.
    const char *colon = strrchr(text, ':');
    bool is_figure = colon && cell_kind(colon + 1 + strspn(colon + 1, " ")) == CELL_EITHER;
    if (is_figure && !after_label(text, "answer solution"))
        return read;
    if (answer)
        return part_of(line, answer, end_of(answer), SAYS_ANSWER);
    if (is_counted(text))
        return (AnswerLine){SAYS_COUNTED,
                            cell_number(message("%.*s", (int)strcspn(text, " \t"), text).text),
                            read.start, read.end};
    if (cell_kind(text) == CELL_ANSWER)
        read.says = SAYS_ANSWER;
    return read;
}
