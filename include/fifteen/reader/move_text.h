// Moves as people write them. docs/layouts.md has the forms.
#ifndef FIFTEEN_MOVE_TEXT_H
#define FIFTEEN_MOVE_TEXT_H

#include "fifteen/board/moves.h"

enum { MOVE_TEXT_BYTES_MAX = 4 * MOVES_MAX };

// Adds the moves in `text`: letters of either case, words or arrows, each with an optional count.
bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error);
// Whether that would read at least one move from the text.
bool text_is_moves(const char *text, size_t length);

typedef enum { ANSWER_READ, ANSWER_IMPOSSIBLE, ANSWER_UNREADABLE } AnswerResult;

// Reads an answer in any form into `moves`, which is empty. Of several ways to read it, one that
// reaches the goal is taken. Moves that are read can all be played on the board.
AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves, Message *error);

#endif
