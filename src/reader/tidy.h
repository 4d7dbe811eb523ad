// The first step of reading: whatever only dresses a text up is taken off.
#ifndef FIFTEEN_TIDY_H
#define FIFTEEN_TIDY_H

#include "fifteen/base/text.h"

// Returns a copy in which each line ends with \n, each character that has a twin in ASCII is that
// twin, markup is what it stands for, and the rules of tables are spaces. The copy starts with a
// line end, so that code which looks back from a character always has somewhere to stop.
Text tidy_copy(const char *text, size_t length);
// The same, with markup and rules left as they are.
Text tidy_characters(const char *text, size_t length);

#endif
