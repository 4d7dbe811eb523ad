// The lines of the saved game and the history: fields with tabs between them, and the attempts,
// games and entries that those fields spell. docs/files.md describes them.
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
// Seconds since 1970, which are negative before then.
bool fields_date(Fields *fields, int64_t *date);
// A count, or "-" for UNKNOWN.
bool fields_optional_count(Fields *fields, int *count);
// Reads a line like "fifteen game 2", where `start` is all but the version.
ReadResult fields_header(Fields *fields, const char *start, int latest, int *version);

// It adds no line end.
void game_write(const Game *game, int64_t now, Text *text);

// The caller frees what these fill in, read or not.
bool game_read(Fields *fields, int version, Game *game);
bool entry_read(Fields *fields, int version, Entry *entry);

// Version 1 gave a solve no id, so this makes one from its contents.
uint64_t old_solve_id(const Game *game);

#endif
