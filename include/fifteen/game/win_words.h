// What the game says of a win.
#ifndef FIFTEEN_WIN_WORDS_H
#define FIFTEEN_WIN_WORDS_H

#include "fifteen/game/play.h"

// The result, what it compares with, whether it counts, and for a casual player one thing to try
// next. Each is a paragraph.
void win_write(const PlayView *view, Text *text);
// The result in one line, which gives nothing of the solution away.
Message win_line(const PlayView *view);

#endif
