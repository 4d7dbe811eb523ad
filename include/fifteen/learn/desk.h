// The solution of a real puzzle on the player's desk, as short groups of tiles to slide.
#ifndef FIFTEEN_DESK_H
#define FIFTEEN_DESK_H

#include "fifteen/game/action.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/worker.h"

typedef struct {
    int first; // This is an index among the moves.
    int count;
    int step; // The group is part of this step of the hand method. It may be UNKNOWN.
} MoveGroup;

typedef struct {
    Board start; // This is the board after any mending.
    GoalMap map;
    bool is_mended;
    Swap mend;
    bool is_by_hand;
    bool is_ready;
    bool is_final;
    bool is_shortest;
    Moves moves;
    HandStep *steps;
    int step_count;
    int step_capacity;
    MoveGroup *groups;
    int group_count;
    int group_capacity;
    int position; // This many groups have been done.
} Desk;

Desk desk_new(const Board *board, const Board *goal);
void desk_free(Desk *desk);

// It is due whenever the worker wakes the front end.
void desk_update(Desk *desk, Worker *worker);
// Steps or jumps, or with ACTION_SWITCH_VIEW changes between the shortest way and the hand method.
void desk_act(Desk *desk, Action action);

// The board when the first `groups` have been done.
Board desk_board(const Desk *desk, int groups);
// The tiles of one group, as in "4 1 2 5".
Message desk_tiles(const Desk *desk, int group);

#endif
