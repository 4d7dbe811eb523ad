// One step of the hand method. It has one aim, and its moves are the fewest that reach that aim.
#ifndef FIFTEEN_HAND_STEP_H
#define FIFTEEN_HAND_STEP_H

#include "fifteen/solver/snake.h"

enum { HAND_STEP_MOVES_MAX = 120 };

// The examples are from the top row and the last column of the 4x4 board.
typedef enum {
    STEP_PLACE,      // 1 home
    STEP_CARRY,      // part of the way, for a tile that has far to go
    STEP_WAIT,       // 3, or the snake 1-2-3, to the far end of the row
    STEP_JOIN,       // 4 beside the tail
    STEP_DRIVE,      // the snake home
    STEP_TAKE_AWAY,  // 4 out of the place of 3, where it is stuck
    STEP_OPEN_LOOP,  // the blank beside 10, when 10 and 14 are the wrong way round
    STEP_LOOP,       // then a simple loop,
    STEP_EIGHT,      // a figure of eight,
    STEP_EIGHT_BACK, // and another
    STEP_LAST_THREE,
    STEP_BLANK_HOME, // for a goal whose blank is not in a corner
    STEP_DEAD_END,   // these two have no moves
    STEP_SOLVED,
    STEP_KINDS
} StepKind;

// All tiles, cells and moves are those of the real board.
typedef struct {
    StepKind kind;
    int stage;
    Board chosen_on; // the board for which the step was chosen
    Board start;     // of the moves: the same, unless the step has been rerouted
    TileTarget targets[SNAKE_MAX];
    int target_count;
    Snake snake; // that is driven, or is joined; it may be of one tile or none
    Swap pair;   // the tail and the tile to follow it, or a leader and a follower that are stuck
    bool locked[CELLS_MAX]; // the cells to leave alone
    uint8_t moves[HAND_STEP_MOVES_MAX];
    int move_count;
} HandStep;

// The moves of a step from `first` on. They last as long as the step.
Moves hand_step_moves(const HandStep *step, int first);
// Finds a new way to a step's aim, for a player who has left its path. False if the aim no longer
// makes sense from this board.
bool hand_reroute(const GoalMap *map, const Board *board, HandStep *step);
// Whether the tile in this cell is in its place for good, and not only waiting there.
bool hand_step_has_finished(const HandStep *step, int cell);
// Whether the board is as the step means to leave it, however it got there.
bool hand_step_is_done(const HandStep *step, const Board *board);
// The board after the first `count` moves of the step.
Board hand_step_board(const HandStep *step, int count);

// For a step that drives a snake, of which `done` moves are made: adds the blank's lap round the
// snake's loop, and returns the cell where that starts. For any other step it returns NO_CELL.
int hand_step_loop(const HandStep *step, int done, Moves *lap);

// These three are for planning a step.

// Finds the fewest moves from a step's start to its targets. False, with the step unchanged, if
// that takes none or more than `moves_max`.
bool hand_step_route(HandStep *step, int moves_max);
void hand_step_set_moves(HandStep *step, const Moves *moves);
// The snake that a step is building, with the tile that is to join it. It has no tiles if the step
// ends with the snake at home.
Snake hand_step_begun(const HandStep *step);

#endif
