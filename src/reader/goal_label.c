#include "goal_label.h"

#include "readings.h"
#include "tokenize.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TRIES_MAX = 4 * SIDE_MAX };

static const char *const GOAL_WORDS[] = {"goal",    "target", "final", "finish", "end",
                                         "desired", "to",     "->",    "=>",     "→"};
static const char *const START_WORDS[] = {"start", "initial", "init",  "puzzle",
                                          "board", "from",    "input", "scramble"};

// The length of the one of these words that starts here, or 0.
static size_t word_at(const char *text, size_t length, size_t at, const char *const words[],
                      int count) {
    for (int i = 0; i < count; i++) {
        if (tolower((unsigned char)text[at]) != (unsigned char)words[i][0])
            continue;
        size_t end = at + strlen(words[i]);
        bool is_word = isalpha((unsigned char)words[i][0]);
        if (end > length || strncasecmp(text + at, words[i], end - at) != 0)
            continue;
        if (!is_word || ((at == 0 || !isalpha((unsigned char)text[at - 1])) &&
                         (end == length || !islower((unsigned char)text[end]))))
            return end - at;
    }
    return 0;
}

// Steps past the rest of a label such as `Goal state":`.
static size_t label_end(const char *text, size_t length, size_t at) {
    size_t end = at;
    while (end < length && (isalpha((unsigned char)text[end]) || strchr(" _\"'", text[end])))
        end++;
    return end < length && (text[end] == ':' || text[end] == '=') ? end + 1 : at;
}

// `rest` has room for the text. The label and the goal become spaces there, which keeps the
// columns.
static bool split_at(const char *text, size_t length, size_t label, Span goal, Size size,
                     char *rest, LayoutResult *result) {
    const char *goal_text = text + goal.first;
    size_t goal_length = (size_t)span_length(goal);
    GoalKind kind = readings_goal_name(goal_text, goal_length);
    LayoutResult read_goal = {0};
    if (kind == GOAL_CUSTOM && !readings_may_be_board(goal_text, goal_length, size))
        return false;
    memcpy(rest, text, length);
    memset(rest, ' ', word_at(text, length, 0, START_WORDS, COUNT_OF(START_WORDS)));
    memset(rest + label, ' ', (size_t)goal.end - label);
    if (kind == GOAL_CUSTOM && !(readings_may_be_board(rest, length, size) &&
                                 readings_find_board(goal_text, goal_length, size, &read_goal)))
        return false;
    if (!readings_find_board(rest, length, kind == GOAL_CUSTOM ? read_goal.board.size : size,
                             result))
        return false;
    result->has_goal = true;
    result->goal = kind == GOAL_CUSTOM ? read_goal.board : goal_named(kind, result->board.size);
    return true;
}

// The goal may end with the text, at any line end, or at the label of the start. The longest that
// fits is tried first, because the first rows of a board can be a smaller board.
static bool split_after(const char *text, size_t length, size_t label, size_t first, Size size,
                        int *tries, char *rest, LayoutResult *result) {
    size_t ends[TRIES_MAX];
    int count = 0;
    for (size_t end = first + 1; end <= length && count < TRIES_MAX; end++)
        if (end == length || text[end] == '\n' || text[end] == '\r' ||
            word_at(text, length, end, START_WORDS, COUNT_OF(START_WORDS)) > 0)
            ends[count++] = end;
    while (count-- > 0 && (*tries)++ < 2 * TRIES_MAX)
        if (split_at(text, length, label, (Span){(int)first, (int)ends[count]}, size, rest, result))
            return true;
    return false;
}

bool goal_label_read(const char *text, size_t length, Size size, LayoutResult *result) {
    char *rest = NULL;
    bool is_read = false;
    int tries = 0;
    for (size_t at = 0; at < length && !is_read && tries < 2 * TRIES_MAX; at++) {
        bool is_plain = is_digit(text[at]) || text[at] == ' ' || text[at] == ',';
        size_t word = is_plain ? 0 : word_at(text, length, at, GOAL_WORDS, COUNT_OF(GOAL_WORDS));
        if (word > 0 && (rest || (rest = malloc(length))))
            is_read = split_after(text, length, at, label_end(text, length, at + word), size,
                                  &tries, rest, result);
    }
    free(rest);
    return is_read;
}
