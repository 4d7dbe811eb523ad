// What helps a player: par, hints, auto-solve and the guide. These work out moves, and play.c
// makes them.
#ifndef FIFTEEN_AIDS_H
#define FIFTEEN_AIDS_H

#include "fifteen/game/guide.h"
#include "fifteen/game/save.h"
#include "fifteen/solver/worker.h"

typedef enum {
    AID_NONE,
    AID_HINT, // one move is shown, and is played on request
    AID_AUTO, // moves play themselves, to the end
    AID_STEP, // likewise, to the end of the guide's step
} Aid;

typedef struct {
    int moves; // of the best solution known from the start, or UNKNOWN
    bool is_proven;
    bool is_settled; // the solver has been asked, or need not be
} Par;

typedef struct {
    const Save *save; // whose game is helped
    Worker *worker;
    GoalMap map;
    Par par;
    Guide guide;
    bool has_plan;
    Answer plan;        // the solver's way to the goal
    Board planned;      // where the plan starts
    bool lacked_memory; // for the solver's tables
    Aid running;
    int owed;          // moves of the hint that were asked for before it was ready
    int64_t next_move; // of an aid that plays itself
} Aids;

// For the game that is now in `save`.
Aids aids_new(const Save *save, Worker *worker);
void aids_free(Aids *aids);

// Catches up with the board after a move.
void aids_follow(Aids *aids);
// Asking for a hint while one is shown plays it.
void aids_begin(Aids *aids, Aid aid, int64_t now);
// Asks the solver for what is most wanted: a plan if an aid needs one, and then par.
void aids_consult_solver(Aids *aids);
// Takes the move that the running aid is due to play, if there is one.
bool aids_take_move(Aids *aids, int64_t now, Direction *move);

bool aids_play_themselves(const Aids *aids);
// Whether the aids follow the hand method, and not the solver's plan.
bool aids_go_by_hand(const Aids *aids);
// The moves that the running aid would go on with. They last until the aids next change.
Moves aids_path(const Aids *aids);
// The move that a hint shows, if there is one.
bool aids_hint(const Aids *aids, Direction *move);
// The guide's step, if the guide is on and has one to show. Else NULL.
const HandStep *aids_step(const Aids *aids);

#endif
