// One line of input, and the reply to it.
#ifndef FIFTEEN_DIALOGUE_H
#define FIFTEEN_DIALOGUE_H

#include "host/host.h"

// Says where things stand, as the game opens.
void dialogue_greet(Host *host, Text *reply);
// The reply has marks from markup.h in it. `line` may be changed.
void dialogue_answer(Host *host, char *line, Text *reply);

#endif
