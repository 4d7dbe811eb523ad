// One puzzle being played: its board, its clock, and undo. `now` is in milliseconds on any steady
// clock, and the caller supplies it.
#ifndef FIFTEEN_GAME_H
#define FIFTEEN_GAME_H

#include "fifteen/records/entry.h"

// The time by three clocks, in milliseconds.
typedef struct {
    int64_t awake;  // This stands still while the computer sleeps. It is the `now` of a game.
    int64_t steady; // This runs on in sleep, and is never set.
    int64_t date;   // This counts from 1970, and may step either way at any time.
} Moment;

typedef struct {
    Attempt attempt; // Its `elapsed` leaves out the time since the clock last started.
    Moves moves;
    Board board;
    int played; // The moves after these have been undone.
    bool running;
    int64_t last_event; // This is the attempt's own time at its latest event.
    int64_t started_at;
    int64_t origin;  // This is the steady clock, less the attempt's whole time.
    int64_t left_at; // That time has been counted up to this date.
    uint64_t dnf;    // This entry says that the game was given up. It is 0 if none does.
} Game;

Game game_from(const Puzzle *puzzle);
// Takes over an attempt whose events are all possible, and stands at its end with the clock
// stopped.
Game game_from_attempt(Attempt attempt);
// An ENTRY_SHELVED with no id or date, for a game whose clock is stopped.
Entry game_as_entry(const Game *game);
Game game_from_entry(const Entry *entry);
void game_free(Game *game);

// False while the tiles only slide freely.
bool game_is_puzzle(const Game *game);
bool game_is_solvable(const Game *game);
bool game_is_at_goal(const Game *game);
// Only a puzzle can be won.
bool game_is_won(const Game *game);
// Whether anything would be lost with it.
bool game_is_worth_keeping(const Game *game);
int game_undos(const Game *game);

// Each returns whether the board changed. A game that is won does not.
bool game_move(Game *game, Direction direction, int64_t now);
bool game_undo(Game *game, int64_t now);
bool game_redo(Game *game, int64_t now);
// Back to the start, as a retry. The moves can be redone.
void game_restart(Game *game);

int64_t game_time(const Game *game, int64_t now);
// Starts to keep the time of a game that has been away for this long. If that is negative, the date
// has gone back, and the game's time is lost.
void game_take_up(Game *game, Moment moment, int64_t away);
// The records count every moment from the first move on. This notes any that the game's clock has
// missed, through a pause, a stop or sleep. Call it before a move.
void game_keep_time(Game *game, Moment moment);
// Whether its time has begun to run.
bool game_is_begun(const Game *game);
// Stops the clock until the next move or game_unpause. Returns whether it was running.
bool game_pause(Game *game, int64_t now);
void game_unpause(Game *game, int64_t now);
// Marks a game that has been begun, and is now on show with its clock stopped.
void game_mark_resumed(Game *game);

#endif
