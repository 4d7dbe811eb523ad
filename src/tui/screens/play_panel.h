// The figures beside the board in play.
#ifndef FIFTEEN_PLAY_PANEL_H
#define FIFTEEN_PLAY_PANEL_H

#include "tui/term/canvas.h"

#include "fifteen/game/play.h"

// The score, and as much of the goal, the invariant and the records as suits the pane.
void play_panel_write(const PlayView *view, Rect pane, Text *text);

#endif
