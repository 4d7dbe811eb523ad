// One puzzle being played: its board, its clock, and undo. `now` is in milliseconds on any steady
// clock, and the caller supplies it.
#ifndef FIFTEEN_GAME_H
#define FIFTEEN_GAME_H

#include "fifteen/records/attempt.h"

typedef struct {
    Attempt attempt; // its `elapsed` leaves out the time since the clock last started
    Moves moves;
    Board board;
    int played; // the moves after these have been undone
    bool running;
    int64_t last_event; // since the attempt began
    int64_t started_at;
    uint64_t dnf; // the id of the entry that says it was given up, or 0
} Game;

Game game_from(const Puzzle *puzzle);
// Takes over an attempt whose events are all possible, and stands at its end with the clock
// stopped.
Game game_from_attempt(Attempt attempt);
void game_free(Game *game);

// False while the tiles only slide freely.
bool game_is_puzzle(const Game *game);
bool game_is_solvable(const Game *game);
bool game_is_at_goal(const Game *game);
// Only a puzzle can be won.
bool game_is_won(const Game *game);
int game_undos(const Game *game);

// Each returns whether the board changed. A game that is won does not.
bool game_move(Game *game, Direction direction, int64_t now);
bool game_undo(Game *game, int64_t now);
bool game_redo(Game *game, int64_t now);
// Back to the start, as a retry. The moves can be redone.
void game_restart(Game *game);

int64_t game_time(const Game *game, int64_t now);
// The records count every moment from the first move on. Given the date in milliseconds, this notes
// any that the game's clock has missed, through a pause, a stop or a quit. Call it before a move.
void game_keep_time(Game *game, int64_t now, int64_t date);
// Whether its time has begun to run.
bool game_is_begun(const Game *game);
// Stops the clock until the next move or game_unpause. Returns whether it was running.
bool game_pause(Game *game, int64_t now);
void game_unpause(Game *game, int64_t now);
// Marks a game that has been begun, and is now on show with its clock stopped.
void game_mark_resumed(Game *game);

#endif
