// What the three parts of the rules of play ask of each other. play.c has moves and actions,
// play_games.c has changing and recording games, and play_aids.c has hints and the guide.
#ifndef FIFTEEN_PLAY_PARTS_H
#define FIFTEEN_PLAY_PARTS_H

#include "fifteen/game/play.h"

// Plays one move for the player or for an aid. Returns whether it was possible.
bool play_move(Play *play, Direction direction);
// Brings everything up to date after the board has changed.
void play_follow_board(Play *play);

void play_scramble(Play *play, const Board *goal, Origin origin, Depth depth, uint64_t seed);
void play_daily(Play *play, const Board *goal);
void play_bring_back(Play *play);
// Prepares for a game that has just become the present one.
void play_reset(Play *play);
// Records a DNF, if the attempt has got far enough for that. Returns its id, or 0.
uint64_t play_give_up(Play *play);
void play_record_win(Play *play);
void play_mark_assisted(Play *play);

void play_begin_aid(Play *play, Aid aid);
void play_ask_hint(Play *play);
void play_switch_guide(Play *play, bool on);
void play_take_back(Play *play);
// Keeps the guide in step with the board, if anything is using it.
void play_follow_guide(Play *play);
// Whether the aids follow the hand method, and not the solver's plan.
bool play_aid_is_by_hand(const Play *play);

#endif
