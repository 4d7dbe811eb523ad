// What play adds to the history: wins, attempts given up, help seen, and the player's edits.
#ifndef FIFTEEN_PLAY_HISTORY_H
#define FIFTEEN_PLAY_HISTORY_H

#include "fifteen/game/play_state.h"

// Notes that a solution of this puzzle has been shown outside the game.
void play_note_help(Play *play, const Puzzle *puzzle);
// Adds an ENTRY_SESSION, or an ENTRY_DELETE or ENTRY_RESTORE of `target`. Returns its id.
uint64_t play_edit_records(Play *play, EntryKind kind, uint64_t target);

// The rest are for the other rules of play, and not for a front end.

void play_record_win(Play *play);
// Records that a puzzle has been tried, with help or without.
void play_record_seen(Play *play, const Puzzle *puzzle, bool is_assisted);
// Records a DNF, if the attempt has got far enough for that. Returns its id, or 0.
uint64_t play_give_up(Play *play);
void play_mark_assisted(Play *play);

#endif
