// Single characters: reading UTF-8, and their likeness in ASCII.
#ifndef FIFTEEN_UNICODE_H
#define FIFTEEN_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_MAX = 4 };

// Decodes the character at `*at`, which must be before `end`, and steps past it.
// A stray byte stands for the character of its own number.
uint32_t utf8_next(const char **at, const char *end);
int utf8_count(const char *at, const char *end);
bool utf8_is_continuation(char byte);

enum { FOLD_LETTER = '\x7f', FOLD_INVISIBLE = '\x1a', FOLD_ARROW = '\x19' };

// The ASCII character that does the same job: a space for a no-break space, | for a table's
// upright. Text in other scripts is FOLD_LETTER; marks that take no room are FOLD_INVISIBLE.
char unicode_fold(uint32_t character);

#endif
