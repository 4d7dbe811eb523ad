// The game in a terminal.
#ifndef FIFTEEN_TUI_H
#define FIFTEEN_TUI_H

#include "fifteen/puzzle/moves.h"

// What the command line asked for. All of it is optional.
typedef struct {
    const Board *layout;
    const uint64_t *seed;
    bool daily;
    Size size;
    const Notation *arrows;
} Start;

typedef struct {
    bool failed;
    int signal;      // that ended the game, or 0
    Message message; // to show now that the terminal is restored, or empty
} Ending;

Ending tui_run(const Start *start);

#endif
