// Reading a file as lines of fields with tabs between them.
#ifndef FIFTEEN_FIELDS_H
#define FIFTEEN_FIELDS_H

#include "fifteen/store/formats.h"

// Start from {file}, and free the buffer.
typedef struct {
    FILE *file;
    char *buffer;
    size_t capacity;
    size_t length; // of the line in the file
    bool has_line_end;
    char *rest; // of the line's fields; NULL after the last
} Fields;

bool fields_next_line(Fields *fields);
// A field that is not there reads as "?", which is good for none of them.
const char *fields_next(Fields *fields);
bool fields_number(Fields *fields, uint64_t max, uint64_t *number);
// A count, or "-" for UNKNOWN.
bool fields_optional_count(Fields *fields, int *count);
// Reads a line like "fifteen game 2", where `start` is all but the version.
ReadResult fields_header(Fields *fields, const char *start, int *version);

#endif
