// The encodings that files come in. Inside the program all text is UTF-8.
#ifndef FIFTEEN_ENCODING_H
#define FIFTEEN_ENCODING_H

#include "fifteen/base/text.h"

typedef struct {
    size_t unit; // bytes: 1 for UTF-8 and Windows-1252, 2 for UTF-16, 4 for UTF-32
    bool big_endian;
} Encoding;

// Tells from the start of a file, with or without a byte-order mark.
Encoding encoding_detect(const char *bytes, size_t count);
// Adds the bytes to `text` as UTF-8. Returns how many it used: the rest are part of a character.
size_t encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *text);

#endif
