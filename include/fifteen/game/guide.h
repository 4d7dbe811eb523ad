// Follows a player through the steps of the hand method, on or off their path, and judges how much
// help they need.
#ifndef FIFTEEN_GUIDE_H
#define FIFTEEN_GUIDE_H

#include "fifteen/game/action.h"
#include "fifteen/solver/hand.h"

// How the player is getting on with a stage.
typedef struct {
    int index;
    int began_at;
    int moves_guide_would_take;
    bool has_faltered; // The player has asked for help, or has moved finished work.
} StageEffort;

// Start from {0}. A time, such as `began_at`, is the number of moves that had been played.
typedef struct {
    bool has_step;
    HandStep step;
    int done; // This many moves of the step are made.
    int began_at;
    bool has_previous;
    HandStep previous;
    int previous_began_at;

    int played;
    StageEffort stage;
    int good_stages; // This many stages in a row have gone well at this level.
    bool is_asked;   // The player has asked for help with this step.

    HandStep intact; // This was the step when finished work was last whole.
    int intact_at;
    int moved_tile; // This finished tile is out of its place. It is BLANK if none is.
} Guide;

// Catches up with the board after any change. A step keeps its aim for as long as that makes sense,
// so the guide does not go in circles.
void guide_follow(Guide *guide, const GoalMap *map, const Board *board, int played);
// The player has asked for a hint, or to watch.
void guide_note_help(Guide *guide);
// The level that ACTION_LESS_HELP or ACTION_MORE_HELP leads to.
Guidance guide_change_level(Guide *guide, Guidance chosen, Action action);

// How many of the step's moves lead to this board, short of its end, or UNKNOWN.
int guide_place_on_path(const HandStep *step, const Board *board);
// The level that is in force. A silent guide speaks up if the player strays or asks.
Guidance guide_level(const Guide *guide, Guidance chosen);
// The moves of the step that are still to make. They last until the guide next changes.
Moves guide_path(const Guide *guide);
// The time to go back to: before finished work was moved, or else the start of this step, or of the
// one before if this one has not been begun.
int guide_last_start(const Guide *guide);

// What there is to say of how the player is doing.
typedef enum {
    REMARK_NONE,
    REMARK_MOVED_FINISHED, // A tile that was finished is out of its place.
    REMARK_NEEDS_MORE,     // The stage is taking so long that more help is offered.
    REMARK_NEEDS_LESS,
} Remark;

Remark guide_remark(const Guide *guide, Guidance chosen);

#endif
