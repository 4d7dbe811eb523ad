// A file or standard input, in any encoding, read as UTF-8 in bounded memory.
#ifndef FIFTEEN_INPUT_H
#define FIFTEEN_INPUT_H

#include "fifteen/base/text.h"

typedef struct {
    int descriptor;
    Message name;
    char raw[16 * 1024];
    size_t raw_count;
    bool is_encoding_known;
    const char *encoding; // This is NULL for UTF-8.
    Text text;
    size_t used; // This many bytes of the text have been taken as lines.
    bool ended;
    bool after_return;    // A line ended at \r, so a \n that follows is part of that ending.
    bool is_in_long_line; // The rest of a line that was too long is still to be skipped.
    Message error;        // This is empty unless reading failed.
} Input;

// A `path` of NULL or "-" is standard input. On a terminal it says what to type.
bool input_open(Input *input, const char *path, const char *what_to_type);
void input_close(Input *input);
// Reads to the end, or to a little past `limit` bytes.
bool input_all(Input *input, size_t limit);
// The next line, valid until the next call. One longer than `limit` is cut to a little past it.
// False at the end, or if reading failed.
bool input_line(Input *input, size_t limit, const char **line, size_t *length);
// Reads a whole file into `text`, without any NUL, or refuses one of more than `limit` bytes.
bool input_read_text(const char *path, const char *what_to_type, size_t limit, Text *text,
                     Message *error);
// Whether the word names something that can be read as a file, as - does.
bool input_is_file(const char *word);

#endif
