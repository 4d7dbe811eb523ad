// Moves that are given as the board after each one.
#ifndef FIFTEEN_PATH_H
#define FIFTEEN_PATH_H

#include "fifteen/reader/move_result.h"

typedef struct {
    AnswerResult result;
    bool has_boards; // The text plainly has boards, even if one of them cannot be read.
    Moves moves;
    Message error;
} Path;

// A board that is shown again is no move. The caller frees the moves.
Path path_read(const Text *tidy, const Board *start);

#endif
