// Any goal, seen as the standard one, so that methods and tables need know only that.
//
// The goal is reflected until its blank is in the bottom right quarter. Its blank is then walked
// right and down into the corner, and the tiles are renumbered in reading order. For example:
//
//     1 2 3                 1 2 3                 1 2 3
//     8 _ 4    walked is    8 4 5    renamed as   4 5 6
//     7 6 5                 7 6 _                 7 8 _
//
// A board that is reflected and renumbered in the same way is called mapped.
#ifndef FIFTEEN_GOAL_MAP_H
#define FIFTEEN_GOAL_MAP_H

#include "fifteen/board/moves.h"

// How a player works through the mapped board. stage.h has the stages of each.
typedef enum { BY_ROWS, BY_FRINGE, BY_FRINGE_COLUMN_FIRST, STAGE_ORDERS } StageOrder;

typedef struct {
    Board goal;
    StageOrder order;
    bool mirrored; // Left and right are exchanged.
    bool upside_down;
    bool has_short_snakes; // The hand method then joins only the last two tiles of a line.
    // This is the cell of a mapped board where the goal has its blank.
    int blank_home;
    // Tile n of a mapped board is really tile labels[n].
    uint8_t labels[CELLS_MAX];
} GoalMap;

GoalMap goal_map_for(const Board *goal);
GoalMap goal_map_in_order(const Board *goal, StageOrder order);
Board goal_map_board(const GoalMap *map, const Board *board);

// A reflection is its own inverse, so these three convert both ways.
int goal_map_cell(const GoalMap *map, int cell);
Direction goal_map_direction(const GoalMap *map, Direction direction);
void goal_map_moves(const GoalMap *map, Moves *moves);

// Whether a mapped board is the goal, or lacks only some of the blank's walk back from the corner.
bool goal_map_is_arranged(const GoalMap *map, const Board *mapped);
// Adds the rest of that walk, and moves the board along.
void goal_map_walk_home(const GoalMap *map, Board *mapped, Moves *moves);

#endif
