// A board and what is to be done on it.
#ifndef FIFTEEN_EXERCISE_H
#define FIFTEEN_EXERCISE_H

#include "fifteen/game/game.h"

// A task is judged on the board, however that was reached.
typedef enum {
    TASK_NONE,
    TASK_HOME,       // every tile in `home` is there
    TASK_SNAKE,      // and the lit tiles follow one another
    TASK_LAYOUT,     // the board is `wanted`
    TASK_SIDEWAYS,   // the blank has left its cell, by sideways moves alone
    TASK_VERTICAL,   // the blank has moved up or down
    TASK_ALL_ORDERS, // on 2x2, three orders have been made with the blank in its corner
} Task;

// The lists of tiles end with BLANK.
typedef struct {
    Board start;
    Task task;
    uint8_t home[CELLS_MAX];
    uint8_t lit[SIDE_MAX + 1];
    Board wanted;
    Moves demo; // that do the task; without them, the hand method does it
} Exercise;

enum { ORDERS = 6 };

// The ways to read three tiles. The first three are a lap apart, and so are the others.
extern const char *const ORDER_NAMES[ORDERS];

bool exercise_is_done(const Exercise *exercise, const Game *game);
// Which of ORDER_NAMES a game on 2x2 has made, as a set of bits.
unsigned exercise_orders_made(const Game *game);

#endif
