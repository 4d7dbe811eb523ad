// What the game says about where things stand, in the same words for every front end.
#ifndef FIFTEEN_PLAY_WORDS_H
#define FIFTEEN_PLAY_WORDS_H

#include "fifteen/game/play.h"

// The one thing that is most worth saying now: the result, the hint, the guide's step, or what to
// do next. It may be nothing.
void play_words_status(const Play *play, Text *text);
// The stage and the step that the guide is at.
void play_words_guide(const Play *play, Text *text);
// What is special about this game, as in "daily, assisted". Empty for a plain full scramble.
Message play_words_kind(const Play *play);
// "76 moves in 51 slides, 3.25 a second", and any undos.
Message play_words_counts(const AttemptCounts *counts, int64_t time);

#endif
