// Solving for another goal. Mirrored until its blank is bottom right, and with its tiles
// renumbered, a goal becomes the solved board.
#ifndef FIFTEEN_GOAL_MAP_H
#define FIFTEEN_GOAL_MAP_H

#include "fifteen/puzzle/moves.h"

typedef struct {
    bool mirrored; // left for right
    bool upside_down;
    uint8_t labels[CELLS_MAX]; // for each tile of the solved board, its number in the goal
} GoalMap;

// False unless the goal's blank is in a corner.
bool goal_map_for(const Board *goal, GoalMap *map);
Board goal_map_board_in(const GoalMap *map, const Board *board);
// Turns moves found for that board into moves for the real one.
void goal_map_moves_out(const GoalMap *map, Moves *moves);

#endif
