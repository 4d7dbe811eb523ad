// Text encodings. Inside the program all text is UTF-8.
#ifndef FIFTEEN_UNICODE_H
#define FIFTEEN_UNICODE_H

#include "fifteen/base/text.h"

enum { UTF8_MAX = 4 };

// Decodes the character at `*at`, which must be before `end`, and steps past it.
// A byte that is not UTF-8 is read as Windows-1252.
uint32_t utf8_next(const char **at, const char *end);
// Returns the number of bytes written.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]);
bool utf8_is_continuation(char byte);

enum { FOLD_LETTER = '\x7f', FOLD_INVISIBLE = '\x1a' };

// The ASCII character that does the same job: a space for a no-break space, | for a table's
// upright. Text in other scripts is FOLD_LETTER; marks that take no room are FOLD_INVISIBLE.
char unicode_fold(uint32_t character);

typedef struct {
    size_t unit; // bytes: 1 for UTF-8 and Windows-1252, 2 for UTF-16, 4 for UTF-32
    bool big_endian;
} Encoding;

// Tells from the start of a file, with or without a byte-order mark.
Encoding encoding_detect(const char *bytes, size_t count);
// Adds the bytes to `text` as UTF-8. Returns how many it used: the rest are part of a character.
size_t encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *text);

#endif
