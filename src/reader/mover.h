// Plays the items of a text on a board.
#ifndef FIFTEEN_MOVER_H
#define FIFTEEN_MOVER_H

#include "move_items.h"

#include "fifteen/reader/move_result.h"

// Start from {board, notation}. After a stop, nothing more is played.
typedef struct {
    Board board;
    Notation notation;
    Moves moves;
    Stop stop;
} Mover;

// The blank's move that a direction stands for.
Direction item_move(const Item *direction, Notation notation);

void mover_go(Mover *mover, const Item *direction);
// Slides a tile that is at most `reach` cells from the blank, in its row or column. If the tile has
// a `direction`, that must name the slide in the notation `whose`.
void mover_slide(Mover *mover, int tile, int reach, const Item *direction, Notation whose);

#endif
