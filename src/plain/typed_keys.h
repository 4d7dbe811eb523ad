// A terminal puts an arrow or a function key into a line as an escape code, which is not for
// reading aloud.
#ifndef FIFTEEN_TYPED_KEYS_H
#define FIFTEEN_TYPED_KEYS_H

#include "fifteen/base/text.h"

// Adds the line with each arrow as its word, and with no other code or control character.
void typed_keys_spell(const char *line, Text *words);

#endif
