// A class's answers, from the rows of a spreadsheet or from text under each pupil's name.
// docs/teaching.md has the forms.
#ifndef FIFTEEN_ANSWER_SHEETS_H
#define FIFTEEN_ANSWER_SHEETS_H

#include "fifteen/classroom/pupils.h"

// Adds the pupils in one file. Answers under no name belong to `default_name`. If there is only
// `one_board`, numbers in a text count moves and not boards.
void class_read(Class *class, const char *text, const char *default_name, bool one_board);

#endif
