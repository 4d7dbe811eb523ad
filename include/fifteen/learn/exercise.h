// A board and what is to be done on it.
#ifndef FIFTEEN_EXERCISE_H
#define FIFTEEN_EXERCISE_H

#include "fifteen/game/game.h"

// The tasks up to TASK_LAYOUT are judged on the board alone, and the later ones on the moves too.
typedef enum {
    TASK_NONE,
    TASK_HOME,       // Every tile in `home` is there.
    TASK_SNAKE,      // That holds, and the lit tiles follow one another.
    TASK_LAYOUT,     // The board is `wanted`.
    TASK_SIDEWAYS,   // Some moves have been made, and all of them sideways.
    TASK_VERTICAL,   // The blank has moved up or down.
    TASK_ALL_ORDERS, // Three orders have been made on 2x2, with the blank in its corner.
} Task;

// A mistake with the lit tiles, of which a page warns.
typedef enum {
    TRAP_NONE,
    TRAP_HOME_ALONE,   // One of the two is home, and the other cannot follow it in.
    TRAP_BROKEN_SNAKE, // Another tile has come between two of them.
} Trap;

// The lists of tiles end with BLANK.
typedef struct {
    Board start;
    Task task;
    Trap trap;
    uint8_t home[CELLS_MAX];
    uint8_t lit[SIDE_MAX + 1];
    Board wanted;
    Moves demo; // These moves do the task. If there are none, the hand method does it.
} Exercise;

enum { ORDERS = 6 };

// The ways to read three tiles. The first three are a lap apart, and so are the others.
extern const char *const ORDER_NAMES[ORDERS];

bool exercise_is_done(const Exercise *exercise, const Game *game);
// The lit tile that has fallen into the trap, or BLANK.
int exercise_trapped_tile(const Exercise *exercise, const Board *board);
// Which of ORDER_NAMES a game on 2x2 has made, as a set of bits.
unsigned exercise_orders_made(const Game *game);

#endif
