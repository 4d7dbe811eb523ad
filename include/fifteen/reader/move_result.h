// What can come of reading moves.
#ifndef FIFTEEN_MOVE_RESULT_H
#define FIFTEEN_MOVE_RESULT_H

#include "fifteen/board/moves.h"

typedef enum { ANSWER_READ, ANSWER_IMPOSSIBLE, ANSWER_UNREADABLE } AnswerResult;

// Why moves could not be played to their end.
typedef enum {
    STOP_NONE,
    STOP_NOT_MOVES,
    STOP_WALL,         // The blank cannot go `way`.
    STOP_NO_SUCH_TILE, // The board has no `tile`.
    STOP_OUT_OF_REACH, // The `tile` is too far from the blank.
    STOP_WRONG_WAY,    // The `tile` can only slide `way`.
} StopKind;

typedef struct {
    StopKind kind;
    int tile;
    Direction way;
    Notation notation; // This is the one that the move at a wall was written in.
} Stop;

#endif
