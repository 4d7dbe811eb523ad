// The game in lines of words, for screen readers, dumb terminals and pipes. It reads standard
// input to its end, and writes no escape sequences.
#ifndef FIFTEEN_PLAIN_H
#define FIFTEEN_PLAIN_H

#include "host/host.h"

Ending plain_run(const Opening *opening);

#endif
