#include "fifteen/classroom/pupils.h"

#include "reader/field.h"

#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

void words_trim(const char **text, size_t *length) {
    size_t mark = *length >= 3 && strncmp(*text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t start = mark;
    while (start < *length && strchr(SPACES, (*text)[start]))
        start++;
    *text += start;
    for (*length -= start; *length > 0 && strchr(SPACES, (*text)[*length - 1]);)
        --*length;
}

Pupil *class_add_pupil(Class *class, const char *name, size_t length) {
    Pupil pupil = {.page = UNKNOWN};
    words_trim(&name, &length);
    text_add_bytes(&pupil.name, name, length);
    APPEND(class->pupils, class->count, class->capacity, pupil);
    return &class->pupils[class->count - 1];
}

void pupil_add_answer(Pupil *pupil, int board, const char *text, size_t length) {
    PupilAnswer answer = {.board = board};
    words_trim(&text, &length);
    text_add_bytes(&answer.text, text, length);
    APPEND(pupil->answers, pupil->count, pupil->capacity, answer);
}

void class_free(Class *class) {
    for (int index = 0; index < class->count; index++) {
        Pupil *pupil = &class->pupils[index];
        for (int i = 0; i < pupil->count; i++)
            text_free(&pupil->answers[i].text);
        text_free(&pupil->name);
        free(pupil->answers);
    }
    free(class->pupils);
}

int words_number(const char *text) {
    text += strcspn(text, "0123456789");
    return *text ? (int)min_int64(strtoll(text, NULL, 10), INT_MAX / 2) : UNKNOWN;
}

bool words_mention(const char *text, const char *words) {
    bool is_found = false;
    for (const char *at = text; *at && at < text + 200; at++) {
        Field word = {.text = at};
        while (isalpha((unsigned char)at[word.length]))
            word.length++;
        bool starts_word = at == text || !isalpha((unsigned char)at[-1]);
        is_found |= starts_word && word.length > 0 && field_is_among(&word, words);
    }
    return is_found;
}

bool words_say_unsolvable(const char *answer, size_t length) {
    static const char *const PHRASES[] = {"unsolv",      "insolv",      "insolub",
                                          "t solvable",  "impossible",  "not possible",
                                          "no solution", "t be solved", "t be done"};
    Message words = text_lowered(answer, length);
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        char *phrase = strstr(words.text, PHRASES[i]);
        if (!phrase || strstr(words.text, "s solvable"))
            continue;
        *phrase = '\0';
        size_t moves = strspn(words.text, "udlr");
        return !strstr(words.text, "not ") && !strstr(words.text, "n't ") &&
               !(moves > 1 && words.text[moves] == ' ');
    }
    return false;
}

bool words_are_name(const char *text, size_t length) {
    Moves moves = {0};
    Message error;
    Message words = message("%.*s", (int)min_int64((int64_t)length, 100), text);
    bool is_capitalised = length > 2 && isupper((unsigned char)text[0]) &&
                          islower((unsigned char)text[1]) &&
                          !words_mention(words.text, "up down left right");
    bool are_moves = moves_read(text, length, NOTATION_BLANK, &moves, &error);
    moves_free(&moves);
    return length > 0 && length < 60 && !strpbrk(words.text, "0123456789:=") &&
           (!are_moves || is_capitalised) &&
           !words_mention(words.text, "unsolvable impossible solvable solved solution possible");
}
