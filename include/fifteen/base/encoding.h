// The encodings that files come in. Inside the program all text is UTF-8.
#ifndef FIFTEEN_ENCODING_H
#define FIFTEEN_ENCODING_H

#include "fifteen/base/text.h"

// The name of the encoding that a byte-order mark at the start declares, or NULL for UTF-8.
const char *encoding_declared(const char *bytes, size_t count);
// Adds the bytes to `text` as UTF-8. Returns how many it used: the rest are part of a character.
size_t encoding_convert(const char *encoding, const char *bytes, size_t count, Text *text);

#endif
