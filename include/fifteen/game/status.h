// What the game says about where things stand, in the same words for every front end.
#ifndef FIFTEEN_STATUS_H
#define FIFTEEN_STATUS_H

#include "fifteen/game/play.h"

// The one thing that is most worth saying now: the result, the hint, the guide's words, or what to
// do next. It may be nothing. With `names_keys` a hint is the key to press, and otherwise it is the
// tile to slide.
void status_write(const PlayView *view, bool names_keys, Text *text);
// "slide 7 left", or with `names_keys` the key to press for that.
Message status_hint(const Settings *settings, const Board *board, Direction move, bool names_keys);
// The guide's advice at this level, and any remark. `go_back` is the action that mends finished
// work.
void status_write_guide(const AidedGame *aided, Guidance level, Action go_back, Text *text);
// What is special about this game, as in "daily, assisted". Empty for a plain full scramble.
Message status_kind(const PlayView *view);

#endif
