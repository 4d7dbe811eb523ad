// Choosing the description of the terminal that curses is to use.
#ifndef FIFTEEN_TERMINFO_H
#define FIFTEEN_TERMINFO_H

#include "fifteen/base/text.h"

// Sets `type` to $TERM, or to a common kind that is safe in its place. Otherwise `error` says what
// is wrong, and what to do about it.
bool terminfo_choose(Message *type, Message *error);
// A string capability of the terminal in use, or "".
const char *terminfo_string(const char *name);

#endif
