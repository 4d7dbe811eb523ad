// The solver's part in play: par, hints, auto-solve and showing a stage.
#ifndef FIFTEEN_ASSIST_H
#define FIFTEEN_ASSIST_H

#include "app.h"

typedef enum { AID_NONE, AID_HINT, AID_AUTO, AID_STAGE } Aid;

// Start from assist_new.
typedef struct {
    Aid aid;
    Answer plan; // from `planned`
    bool has_plan;
    Board planned;
    int owed; // presses of Tab that wait for the plan
    int64_t next_step;
    int par; // or UNKNOWN
    bool is_par_settled;
} Assist;

Assist assist_new(const Game *game);
void assist_free(Assist *assist);
void assist_begin(Assist *assist, Aid aid, App *app);
// Keeps the plan if the game's last move was its first, and drops it otherwise.
void assist_follow(Assist *assist, const Board *board);
// Consults the worker about whatever is most wanted.
void assist_update(Assist *assist, App *app);
// Whether a move is due to be played for the player, and which.
bool assist_move_due(Assist *assist, App *app, Direction *move);

// The move that a hint shows, if there is one.
bool assist_hint(const Assist *assist, Direction *move);
void assist_caption(const Assist *assist, const Board *board, Text *text);

#endif
