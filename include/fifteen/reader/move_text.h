// Moves as people write them. docs/layouts.md has the forms.
#ifndef FIFTEEN_MOVE_TEXT_H
#define FIFTEEN_MOVE_TEXT_H

#include "fifteen/board/moves.h"

enum { MOVE_TEXT_BYTES_MAX = 4 * MOVES_MAX };

// Adds the moves of a text that has only directions: letters, words or arrows, perhaps with counts.
bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error);
// Whether that would read at least one move from the text.
bool text_is_moves(const char *text, size_t length);

typedef enum { ANSWER_READ, ANSWER_IMPOSSIBLE, ANSWER_UNREADABLE } AnswerResult;

// Reads an answer in any form into `moves`, which is empty. Of several ways to read it, one that
// reaches the goal is taken. Moves that are read can all be played on the board. `remark` gets the
// error, or else a note of any skipped text that might have held a move.
AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves,
                               Message *remark);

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

// Adds the moves that a player has typed, as far as they are possible. A number is a tile, which
// slides with all that are between it and the blank, and a direction after it is that tile's own.
Stop moves_read_typed(const char *line, Notation notation, const Board *board, Moves *moves);

#endif
