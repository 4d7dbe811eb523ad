// The main screen. play_screen.c passes on its actions, and play_view.c draws it.
#ifndef FIFTEEN_PLAY_SCREEN_H
#define FIFTEEN_PLAY_SCREEN_H

#include "tui/app.h"

// Milliseconds, but for the count of moves.
enum { SCRAMBLE_MOVES_SHOWN = 20, SCRAMBLE_PACE = 20, WIN_ANIMATION_TIME = 900 };

typedef struct {
    int64_t scramble_animation_end;
    int64_t win_animation_end;
    bool was_won; // at the last frame
} PlayScreen;

bool play_view_draw(const App *app, const void *state, Frame *frame);
void play_view_caption(const App *app, const void *state, Text *text);
Message play_view_corner(const App *app, const void *state);

#endif
