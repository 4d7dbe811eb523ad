// A game with its guide and its running aid. Play holds one, and so does a lesson. Both slide,
// undo, hint and demonstrate through it.
#ifndef FIFTEEN_AIDED_GAME_H
#define FIFTEEN_AIDED_GAME_H

#include "fifteen/game/game.h"
#include "fifteen/game/guide.h"
#include "fifteen/game/outcome.h"

typedef enum {
    AID_NONE,
    AID_HINT, // One move is shown, and is played on request.
    AID_AUTO, // Moves play themselves to the end.
    AID_STEP, // Moves play themselves to the end of the guide's step.
} Aid;

// Where an aid gets its moves.
typedef enum {
    SOURCE_GUIDE,
    SOURCE_PLAN,
    SOURCE_EITHER, // The guide gives them while it is on, but never to AID_AUTO.
} MoveSource;

// A way on from the present board, which the owner of the game supplies. A move along it shortens
// it, and any other move drops it.
typedef struct {
    bool is_ready;
    bool is_final; // No better plan is being looked for.
    Moves moves;
    int lower_bound; // No way is shorter than this.
} Plan;

// Start from {0}.
typedef struct {
    Game game;
    GoalMap map;
    MoveSource source;
    bool is_guide_on;
    bool knows_long_snakes; // The guide may then use them.
    Guidance guidance;      // This is the level that the player chose.
    Guide guide;
    Plan plan;
    Aid aid;
    int hints_owed;       // This many moves were asked for and are not yet played.
    int pace;             // AID_AUTO waits this many milliseconds between moves.
    int64_t next_move_at; // An aid that plays itself is due then.
} AidedGame;

// Prepares for the game that has just been put in `aided->game`. The guide stays on or off.
void aided_begin(AidedGame *aided, MoveSource source);
void aided_free(AidedGame *aided);

// Carries out a move, a slide, an undo, a redo, or a request for an aid or for more or less help.
Outcome aided_act(AidedGame *aided, Action action, Notation arrows, int64_t now);
// Slides every tile between the blank and this cell, if they are in line.
Outcome aided_slide_to(AidedGame *aided, int cell, int64_t now);
// Plays one move of the running aid, if one is due.
Outcome aided_play_due_move(AidedGame *aided, int64_t now);
// Ends the running aid, unless this action asks to play the hint that is on show.
void aided_interrupt(AidedGame *aided, Action action);
void aided_switch_guide(AidedGame *aided, bool on);
// Takes over the plan's moves.
void aided_set_plan(AidedGame *aided, Plan plan);

// Whether this action begins an Aid.
bool action_asks_for_aid(Action action);
bool aided_plays_itself(const AidedGame *aided);
bool aided_follows_guide(const AidedGame *aided);
// Whether the running aid has no moves until a plan is supplied.
bool aided_awaits_plan(const AidedGame *aided);
// When the next move is due to play itself, or NEVER.
int64_t aided_due(const AidedGame *aided);
// The moves that an aid would go on with. They last until the game next changes.
Moves aided_path(const AidedGame *aided);
// The move that a hint shows, if one is on show.
bool aided_hint(const AidedGame *aided, Direction *move);
// The guide's step, or NULL if the guide is off or has nothing to show.
const HandStep *aided_step(const AidedGame *aided);
// How much the guide gives away just now.
Guidance aided_level(const AidedGame *aided);

#endif
