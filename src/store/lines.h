// The lines of the saved game and the history: fields with tabs between them.
#ifndef FIFTEEN_LINES_H
#define FIFTEEN_LINES_H

#include "fifteen/store/formats.h"

// Start from {file}, and free the buffer.
typedef struct {
    FILE *file;
    char *buffer;
    size_t capacity;
    size_t length; // This is the line's length in the file.
    bool has_line_end;
    char *rest; // This points to the fields still to come, and is NULL after the last.
} Line;

// Starts on the lines of a text, which must be closed.
Line line_open(const Text *text);
void line_close(Line *line);
bool line_next(Line *line);
// Reads a first line such as "fifteen game 2", where `start` is all but the version.
ReadResult line_header(Line *line, const char *start, int *version);

// A field that is not there reads as "?", which is good for none of these.
const char *line_field(Line *line);
bool line_number(Line *line, uint64_t max, uint64_t *number);
// A count, or "-" for UNKNOWN.
bool line_optional_count(Line *line, int *count);
// A length of time, in milliseconds.
bool line_time(Line *line, int64_t *time);
// Seconds or milliseconds since 1970, which are negative before then.
bool line_date(Line *line, int64_t *seconds);
bool line_moment(Line *line, int64_t *milliseconds);
// Whether only the field that ends an entry is left.
bool line_ends_entry(Line *line);

#endif
