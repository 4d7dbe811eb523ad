// What play puts into the history, and when: the first sight of a puzzle, a win, help, and giving
// up.
#ifndef FIFTEEN_RECORDING_H
#define FIFTEEN_RECORDING_H

#include "play_state.h"

// Records what these moves of the present game have led to: its first sighting, or its solve.
void recording_note_moves(Play *play, Outcome outcome);
// Records a DNF, if the attempt has got far enough for that.
void recording_give_up(Play *play);
// Takes back the DNF of a game that has been brought back. Returns whether there was one to take.
bool recording_take_back_dnf(Play *play);
void recording_mark_assisted(Play *play);

// Waits until the history has been read.
void recording_await_history(Play *play);
// Whether this is the present game's board, or its start.
bool recording_is_present(const Play *play, const Board *board);
// The record of the present game, once it is won and has been judged. Otherwise it is NULL.
const Record *recording_win(const Play *play);
Standing recording_standing(const Play *play);

#endif
