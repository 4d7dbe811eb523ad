// One step of the hand method. It has one aim, and its moves are the fewest that reach that aim.
#ifndef FIFTEEN_HAND_STEP_H
#define FIFTEEN_HAND_STEP_H

#include "fifteen/solver/snake.h"

enum { HAND_STEP_MOVES_MAX = 120 };

// The examples are from the top row and the last column of the 4x4 board.
typedef enum {
    STEP_PLACE,      // Bring 1 home.
    STEP_CARRY,      // Take a tile that has far to go part of the way.
    STEP_WAIT,       // Take 3, or the snake 1-2-3, to the far end of the row.
    STEP_JOIN,       // Bring 4 beside the tail.
    STEP_DRIVE,      // Drive the snake home.
    STEP_TAKE_AWAY,  // Take 4 out of the place of 3, where it is stuck.
    STEP_OPEN_LOOP,  // When 10 and 14 are the wrong way round, bring the blank beside 10.
    STEP_LOOP,       // Then make a simple loop.
    STEP_EIGHT,      // Then make a figure of eight.
    STEP_EIGHT_BACK, // Then make a second figure of eight.
    STEP_LAST_THREE,
    STEP_BLANK_HOME, // Walk the blank home, if the goal does not have it in a corner.
    STEP_DEAD_END,   // This step and the next have no moves.
    STEP_SOLVED,
    STEP_KINDS
} StepKind;

// All tiles, cells and moves are those of the real board.
typedef struct {
    StepKind kind;
    int stage;
    Board chosen_on; // The step was chosen for this board.
    Board start;     // The moves start here. It differs from `chosen_on` only after rerouting.
    TileTarget targets[SNAKE_MAX];
    int target_count;
    // The step drives this snake, or joins a tile to it. It may have one tile or none.
    Snake snake;
    // These are the tail and the tile to follow it, or a leader and a follower that are stuck.
    Swap pair;
    // The step leaves these cells alone.
    bool locked[CELLS_MAX];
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
