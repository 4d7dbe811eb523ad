// Asks the solver's thread for a game's par, and for the plans that its aids follow.
#ifndef FIFTEEN_PLANNER_H
#define FIFTEEN_PLANNER_H

#include "fifteen/game/aided_game.h"
#include "fifteen/game/par.h"
#include "fifteen/solver/worker.h"

typedef struct {
    Worker *worker;
    Par par;
    bool lacked_memory; // The solver had to do without its tables.
} Planner;

Planner planner_for(const Game *game, Worker *worker);
// Asks for what is most wanted, which is a plan if an aid needs one and then par, and takes any
// answer that has come. It does not wait.
void planner_consult(Planner *planner, AidedGame *aided);

#endif
