// Hints, auto-solve and the guide.
#ifndef FIFTEEN_PLAY_AIDS_H
#define FIFTEEN_PLAY_AIDS_H

#include "fifteen/game/play_state.h"

// Ends a hint, or moves that are playing themselves. Returns whether there were such moves.
bool play_interrupt(Play *play);
// Lets the solver and the aids get on. Returns when it next needs to be called, or NEVER. It is
// also due whenever the worker wakes the front end.
int64_t play_update(Play *play);
// The same for a front end that shows no motion, so moves that play themselves do not wait their
// turn. Returns false while the solver is still needed.
bool play_update_at_once(Play *play);
// The move that a hint shows, if there is one.
bool play_hint(const Play *play, Direction *move);

// The rest are for the other rules of play. A front end asks for them by their actions.

void play_begin_aid(Play *play, Aid aid);
void play_ask_hint(Play *play);
void play_switch_guide(Play *play, bool on);
void play_take_back(Play *play);

#endif
