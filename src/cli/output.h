// Ways of printing boards and moves that several commands share.
#ifndef FIFTEEN_OUTPUT_H
#define FIFTEEN_OUTPUT_H

#include "options.h"

// The length, the moves in the chosen style as played from `board`, and a line end.
void output_moves(const Options *options, const Board *board, const Moves *moves, Text *text);
// The board after each move, a line each.
void output_steps(const Board *board, const Moves *moves, Text *text);
// Rows in columns that line up, with _ for the blank.
void output_grid(const Board *board, Text *text);

#endif
