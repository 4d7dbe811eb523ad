// One puzzle being played: a start and a list of moves, so that undo, saving and replay are one
// mechanism. Times are milliseconds on any steady clock, and the caller supplies them.
#ifndef FIFTEEN_GAME_H
#define FIFTEEN_GAME_H

#include "fifteen/puzzle/moves.h"

typedef enum {
    ORIGIN_FREE, // no puzzle: tiles slide freely and untimed
    ORIGIN_EASY,
    ORIGIN_MEDIUM,
    ORIGIN_FULL,
    ORIGIN_DAILY,
    ORIGIN_TYPED,
    ORIGIN_BY_HAND,
    ORIGINS
} Origin;

typedef enum { MARK_ASSISTED, MARK_PAUSED, MARK_RESUMED, MARK_RETRY, MARKS } Mark;

// These names are stored in files.
extern const char *const ORIGIN_NAMES[ORIGINS];
extern const char *const MARK_NAMES[MARKS];

typedef struct {
    Origin origin;
    uint64_t seed; // of a scramble
    Board start;
    Moves moves;
    int played; // the moves after these have been undone
    Board board;
    bool marks[MARKS];
    int64_t elapsed; // until the clock last started
    int64_t started_at;
    bool running;
} Game;

// A solved start makes a game of free sliding, whatever the origin.
Game game_from(const Board *start, Origin origin);
// Scrambles to the depth of an origin from ORIGIN_EASY to ORIGIN_DAILY. `way` is replaced by the
// scramble's moves. False if memory runs out.
bool game_from_seed(Game *game, Size size, Origin origin, uint64_t seed, Moves *way);
void game_free(Game *game);

bool origin_is_seeded(Origin origin);
// A full scramble, which the daily puzzle is too.
bool origin_is_full(Origin origin);

bool game_is_won(const Game *game);
// Each returns whether the board changed. A game that is won does not.
bool game_move(Game *game, Direction direction, int64_t now);
bool game_undo(Game *game, int64_t now);
bool game_redo(Game *game, int64_t now);
// Back to the start, as a retry. The moves can be redone.
void game_restart(Game *game);

int64_t game_time(const Game *game, int64_t now);
// Stops the clock until the next move or game_unpause. Returns whether it was running.
bool game_pause(Game *game, int64_t now);
void game_unpause(Game *game, int64_t now);

#endif
