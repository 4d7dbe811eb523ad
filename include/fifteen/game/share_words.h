// What to send to a friend.
#ifndef FIFTEEN_SHARE_WORDS_H
#define FIFTEEN_SHARE_WORDS_H

#include "fifteen/game/play.h"

// The command that gives the present puzzle, and after a win the result.
void share_write(const PlayView *view, Text *text);

#endif
