// A class's answers, from the rows of a spreadsheet or from text under each pupil's name.
// docs/teaching.md has the forms.
#ifndef FIFTEEN_ANSWER_SHEETS_H
#define FIFTEEN_ANSWER_SHEETS_H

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

// Adds the pupils in one file. Answers under no name belong to `default_name`. If there is only
// `one_board`, numbers in a text count moves and not boards.
void class_read(Class *class, const char *text, const char *default_name, bool one_board);
Pupil *class_add_pupil(Class *class, const char *name, size_t length);
void class_free(Class *class);

#endif
