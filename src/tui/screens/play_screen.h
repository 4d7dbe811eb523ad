// The main screen: play.c has its keys and what they do, and play_view.c draws it.
#ifndef FIFTEEN_PLAY_SCREEN_H
#define FIFTEEN_PLAY_SCREEN_H

#include "tui/assist.h"

enum { SCRAMBLE_MOVES_SHOWN = 20, SCRAMBLE_PACE = 20, CHEER_TIME = 900 };

typedef struct {
    Assist assist;
    Moves way;            // of the scramble, whose last moves are shown
    int64_t scrambled_by; // when they will have been
    int64_t cheered_by;
    Message new_bests;
} Play;

bool play_view_draw(const Play *play, App *app, Rect body);
void play_view_caption(const Play *play, const App *app, Text *text);
Message play_view_corner(const App *app);

#endif
