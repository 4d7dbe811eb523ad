// A text is read in the first of a few spellings that gives boards.
#ifndef FIFTEEN_SPELLINGS_H
#define FIFTEEN_SPELLINGS_H

#include "reading.h"

// If no spelling gives boards, this returns false with the reading that came nearest. The caller
// frees the reading either way.
bool spellings_read(const Text *tidy, Request request, Reading *reading);

#endif
