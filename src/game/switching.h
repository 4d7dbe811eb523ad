// Changing from one game to another. The game that is left is set aside if anything would be lost
// with it.
#ifndef FIFTEEN_SWITCHING_H
#define FIFTEEN_SWITCHING_H

#include "play_state.h"

Outcome switching_begin(Play *play, const Board *start, const Board *goal, Origin origin);
// Goes on with today's puzzle if it has been begun.
Outcome switching_begin_daily(Play *play, const Board *goal);
Outcome switching_restart(Play *play);
Outcome switching_bring_back(Play *play);
// Goes from a board of a race that has just been won to the next.
Outcome switching_go_on_in_race(Play *play);

#endif
