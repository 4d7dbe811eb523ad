// Solving by stages, which the command line calls --method guided: the stages of the hand method,
// each found by search. It takes every size and cannot fail, but a person could not find its moves.
#ifndef FIFTEEN_STAGES_H
#define FIFTEEN_STAGES_H

#include "fifteen/board/goal_map.h"

// Each of these adds to `moves` and moves the board along.

// Finishes a stage, when all before it are finished. After the last stage of an unsolvable board,
// the two tiles beside the blank are in each other's places.
void stages_finish(const GoalMap *map, int index, Board *board, Moves *moves);
// Takes the blank from the corner, where the last stage leaves it, to its place in the goal.
void stages_walk_home(const GoalMap *map, Board *board, Moves *moves);
// All of those in turn.
void stages_solve(const GoalMap *map, Board *board, Moves *moves);

// Whether no way to finish this stage has fewer moves than stages_finish takes.
bool stages_is_shortest(StageOrder order, Size size, int index);

#endif
