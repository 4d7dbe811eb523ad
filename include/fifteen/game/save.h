// All that is kept from one run to the next, apart from the records.
#ifndef FIFTEEN_SAVE_H
#define FIFTEEN_SAVE_H

#include "fifteen/game/game.h"

enum { SHELF_MAX = 20 };

typedef struct {
    Notation arrows;
    Origin depth; // ORIGIN_EASY, ORIGIN_MEDIUM or ORIGIN_FULL
    bool guide;
    bool invariant;
} Settings;

typedef struct {
    Settings settings;
    Game game;
    Game shelf[SHELF_MAX]; // unfinished games that were set aside, the latest first
    int shelved;
} Save;

Save save_new(void);
void save_free(Save *session);

// Takes over `game` and plays it. The game it replaces is shelved if there is anything to lose,
// and that is the result.
bool save_begin(Save *session, Game game, int64_t now);
// Plays a game from the shelf. The game it replaces goes to the far end, so that asking for the
// first again and again visits them all.
void save_bring_back(Save *session, int index, int64_t now);
// Continues an unfinished game of this scramble, if there is one.
bool save_continue(Save *session, Size size, Origin origin, uint64_t seed, int64_t now);
// Takes over the settings and games of a later session, and shelves its own behind them.
void save_absorb(Save *session, Save *later);

#endif
