// The solver's part in a game: its par, and the plan that hints follow.
#ifndef FIFTEEN_ASSIST_H
#define FIFTEEN_ASSIST_H

#include "fifteen/game/game.h"
#include "fifteen/solver/worker.h"

typedef struct {
    bool has_par_settled;
    int par; // the length of the best solution known from the start, or UNKNOWN
    bool is_par_proven;
    bool has_plan;
    Answer plan;
    Board planned; // the board that the plan starts from
    bool lacked_memory;
} Assist;

Assist assist_new(const Puzzle *puzzle);
void assist_free(Assist *assist);

// Keeps the plan if the board is where its first move leads, and drops it otherwise.
void assist_follow(Assist *assist, const Board *board);
// Consults the worker about what is most wanted: the plan, if that is, and then par.
void assist_update(Assist *assist, Worker *worker, const Game *game, bool wants_plan);

#endif
