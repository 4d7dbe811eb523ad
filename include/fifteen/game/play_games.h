// Changing from one game to another.
#ifndef FIFTEEN_PLAY_GAMES_H
#define FIFTEEN_PLAY_GAMES_H

#include "fifteen/game/play_state.h"

// Replaces the game.
void play_begin(Play *play, const Puzzle *puzzle);
// The same, with the guide on.
void play_begin_guided(Play *play, const Puzzle *puzzle);
// The same, as a retry in which the first `count` of these moves are made already.
void play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count);
// The same, on the goal itself.
void play_freely(Play *play, const Board *goal);

// The rest are for the other rules of play. A front end asks for them by their actions.

void play_scramble(Play *play, const Board *goal, Origin origin, Depth depth, uint64_t seed);
void play_daily(Play *play, const Board *goal);
void play_bring_back(Play *play);
// Prepares for a game that has just become the present one.
void play_reset(Play *play);

#endif
