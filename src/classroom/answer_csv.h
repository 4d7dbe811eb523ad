// A class's answers from the rows of a spreadsheet.
#ifndef FIFTEEN_ANSWER_CSV_H
#define FIFTEEN_ANSWER_CSV_H

#include "fifteen/classroom/pupils.h"

// A title may stand above the heading. False if the text is no spreadsheet with this delimiter.
bool class_read_csv(Class *class, const char *text, char delimiter, bool needs_heading);

#endif
