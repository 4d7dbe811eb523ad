// Which actions ask first, because a stray key for them would lose the player something.
#ifndef FIFTEEN_COST_H
#define FIFTEEN_COST_H

#include "play_state.h"

// What the action would cost just now, in a sentence. It is NULL if the action need not ask.
const char *cost_of(const Play *play, Action action);

#endif
