// What follows from a change of the board, whether the player or an aid made it.
#ifndef FIFTEEN_PLAY_BOARD_H
#define FIFTEEN_PLAY_BOARD_H

#include "fifteen/game/play_state.h"

// Returns whether the move was possible.
bool play_move(Play *play, Direction direction);
// Brings everything up to date after the board has changed.
void play_follow_board(Play *play);
// Keeps the guide in step with the board, if anything is using it.
void play_follow_guide(Play *play);

#endif
