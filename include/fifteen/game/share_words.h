// What to send to a friend.
#ifndef FIFTEEN_SHARE_WORDS_H
#define FIFTEEN_SHARE_WORDS_H

#include "fifteen/game/play.h"

// The command that gives the present puzzle or race. After a win it adds the result, and then the
// solve, which stands apart because it gives the puzzle away.
void share_write(const PlayView *view, Text *text);
// The time, the layout and the moves, as `fifteen review` reads them.
void share_write_solve(const Attempt *attempt, Notation notation, Text *text);

#endif
