// A class with its answers, and the tests of words that both readers of answers use.
#ifndef FIFTEEN_PUPILS_H
#define FIFTEEN_PUPILS_H

#include "fifteen/base/text.h"

typedef struct {
    int board; // its number on the sheet, or UNKNOWN if it just comes next
    Text text;
} PupilAnswer;

typedef struct {
    Text name;
    int page; // counting from 1, or UNKNOWN
    PupilAnswer *answers;
    int count;
    int capacity;
} Pupil;

// Start from {0}.
typedef struct {
    Pupil *pupils;
    int count;
    int capacity;
} Class;

#define SPACES " \t\r\n\f_" // the last is the line of an answer box
#define NAME_WORDS "name names pupil student"
#define COURTESIES "hi hello dear thanks thanks! thank regards"

Pupil *class_add_pupil(Class *class, const char *name, size_t length);
void pupil_add_answer(Pupil *pupil, int board, const char *text, size_t length);
void class_free(Class *class);

// Takes spaces, a byte-order mark and the line of an answer box off both ends.
void words_trim(const char **text, size_t *length);
// The first number in a text, as in "Q7" or "Board 7"; UNKNOWN if it has none.
int words_number(const char *text);
// Whether it has one of these words, which have spaces between them, in any letter case.
bool words_mention(const char *text, const char *words);
// Whether an answer says that there is no solution. A denial or some moves before the phrase leave
// it for the teacher to read.
bool words_say_unsolvable(const char *answer, size_t length);
// "Lulu" and "Rudd" are names, although they spell moves. "Up Left" and "uull" are not.
bool words_are_name(const char *text, size_t length);

#endif
