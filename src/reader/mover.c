#include "mover.h"

static Notation notation_of(const Item *direction, Notation notation) {
    return direction->kind == ITEM_BLANK_DIRECTION ? NOTATION_BLANK : notation;
}

Direction item_move(const Item *direction, Notation notation) {
    return notation_turn(notation_of(direction, notation), (Direction)direction->value);
}

void mover_go(Mover *mover, const Item *direction) {
    if (mover->stop.kind != STOP_NONE)
        return;
    Direction move = item_move(direction, mover->notation);
    if (board_move(&mover->board, move))
        moves_add(&mover->moves, move);
    else
        mover->stop = (Stop){
            .kind = STOP_WALL, .way = move, .notation = notation_of(direction, mover->notation)};
}

void mover_slide(Mover *mover, int tile, int reach, const Item *direction, Notation whose) {
    if (mover->stop.kind != STOP_NONE)
        return;
    if (tile == BLANK || tile >= size_cells(mover->board.size)) {
        mover->stop = (Stop){.kind = STOP_NO_SUCH_TILE, .tile = tile};
        return;
    }
    Direction move = UP;
    int distance = board_line_to(&mover->board, board_find(&mover->board, tile), &move);
    if (distance == 0 || distance > reach) {
        mover->stop = (Stop){.kind = STOP_OUT_OF_REACH, .tile = tile};
        return;
    }
    if (direction && item_move(direction, whose) != move) {
        mover->stop = (Stop){.kind = STOP_WRONG_WAY, .tile = tile, .way = direction_opposite(move)};
        return;
    }
    for (int i = 0; i < distance; i++) {
        board_move(&mover->board, move);
        moves_add(&mover->moves, move);
    }
}
