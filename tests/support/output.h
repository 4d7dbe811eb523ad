// Looking into what the program printed or wrote, so that a failure shows the text itself. Lines
// and fields are counted from 1. Every string that is returned lasts until the test ends.
#ifndef TESTS_OUTPUT_H
#define TESTS_OUTPUT_H

#include "check.h"

// Takes over the text.
const char *keep_text(Text text);
const char *keep_string(const char *string);
// Frees all that was kept. scratch_end does this.
void forget_kept_texts(void);

// The start of the line after this one, or else the end of the text.
const char *next_line(const char *at);
int count_lines(const char *text);
int count_lines_starting(const char *text, const char *start);
// Without its line end. The line must be there.
const char *nth_line(const char *text, int number);
// This line and all after it.
const char *from_line(const char *text, int number);
// The rest of the line after the first `label`, which must be there.
const char *line_after(const char *text, const char *label);

// These know nothing of quotes.
int count_fields(const char *line, char separator);
const char *nth_field(const char *line, char separator, int number);
// The first columns of each line of comma-separated values.
const char *first_columns(const char *csv, int count);

void assert_starts_with(const char *text, const char *start);
void assert_line_count(const char *text, int count);
void assert_lines_starting(const char *text, const char *start, int count);
void assert_lines_containing(const char *text, const char *part, int count);
void assert_lines_differ(const char *text);
// The rows under the heading are in the order of their first column.
void assert_rows_sorted(const char *csv);

#endif
