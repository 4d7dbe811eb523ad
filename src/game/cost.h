// No single stray key may cost anything. Once a game has a move in it, an action that cannot be
// taken back asks first. Every other action is free, or says which key takes it back.
#ifndef FIFTEEN_COST_H
#define FIFTEEN_COST_H

#include "fifteen/game/action.h"
#include "fifteen/game/save.h"

// What the action would cost, in a sentence; NULL if nothing.
const char *cost_of(const Game *game, Standing standing, Action action);

#endif
