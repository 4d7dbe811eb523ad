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
    int guide_moves; // that it would take
    bool has_faltered;
} StageEffort;

// Start from {0}. A time, such as `began_at`, is the number of moves that had been played.
typedef struct {
    bool has_step;
    HandStep step;
    int done; // moves of the step
    int began_at;
    bool has_previous;
    HandStep previous;
    int previous_began_at;

    int played;
    StageEffort stage;
    int good_stages; // in a row, at this level
    bool is_asked;   // for help with this step

    HandStep intact; // the step when finished work was last whole
    int intact_at;
    int moved_tile; // a finished one that is out of its place, or BLANK
} Guide;

// Catches up with the board after any change. A step keeps its aim for as long as that makes sense,
// so the guide does not go in circles.
void guide_follow(Guide *guide, const GoalMap *map, const Board *board, int played);
// The player has asked for a hint, or to watch.
void guide_note_help(Guide *guide);
// The level that ACTION_LESS_HELP or ACTION_MORE_HELP leads to.
Guidance guide_change_level(Guide *guide, Guidance chosen, Action action);

// The level that is in force. A silent guide speaks up if the player strays or asks.
Guidance guide_level(const Guide *guide, Guidance chosen);
// The moves of the step that are still to make. They last until the guide next changes.
Moves guide_path(const Guide *guide);
// The time to go back to: before finished work was moved, or else the start of this step, or of the
// one before if this one has not been begun.
int guide_last_start(const Guide *guide);

// The aim of the step, or that the guide is keeping quiet.
Message guide_advice(const Guide *guide, const GoalMap *map, Guidance chosen);
// What there is to say of how the player is doing: that finished work was moved and `go_back` mends
// that, or an offer of less or more help. It is mostly empty.
Message guide_remark(const Guide *guide, Guidance chosen, Action go_back);
// What the guide does at a level.
Message guide_level_words(Guidance level);

#endif
