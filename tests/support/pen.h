// The colours in the output of `tmux capture-pane -e`.
#ifndef TESTS_PEN_H
#define TESTS_PEN_H

#include "fifteen/base/text.h"

enum { NO_COLOUR = -1 };

typedef struct {
    int ink;
    int paper;
    bool bold;
    bool reversed;
    bool concealed;
} Pen;

#define PLAIN_PEN ((Pen){.ink = NO_COLOUR, .paper = NO_COLOUR})

// Reads the code that follows an ESC, and returns where the text goes on.
const char *pen_read(const char *at, Pen *pen);

// Adds the screen with a letter for the pen of each cell, and then what the letters stand for.
void pen_map(const char *capture, Text *map);

#endif
