// Moves as people write them. docs/layouts.md has the forms.
#ifndef FIFTEEN_MOVE_TEXT_H
#define FIFTEEN_MOVE_TEXT_H

#include "fifteen/reader/move_result.h"

enum { MOVE_TEXT_BYTES_MAX = 4 * MOVES_MAX };

// Adds the moves of a text that has only directions: letters, words or arrows, perhaps with counts.
bool moves_read(const char *text, size_t length, Notation notation, Moves *moves, Message *error);
// Whether that would read at least one move from the text.
bool text_is_moves(const char *text, size_t length);

// How many directions a text has, if it is an answer with nothing doubtful in it; or else 0.
int text_count_directions(const char *text, size_t length);

// The boards that an answer would solve. There may be two, if its numbers can be taken in two ways.
typedef struct {
    Board boards[2];
    int count;
} Starts;

Starts moves_find_starts(const char *text, size_t length, Notation notation, const Board *goal);

// Reads an answer in any form into `moves`, which is empty. Of several ways to read it, one that
// reaches the goal is taken. Moves that are read can all be played on the board. `remark` gets the
// error, or else a note of any skipped text that might have held a move.
AnswerResult moves_read_answer(const char *text, size_t length, Notation notation,
                               const Board *board, const Board *goal, Moves *moves,
                               Message *remark);

// Adds the moves that a player has typed, as far as they are possible. A number is a tile, which
// slides with all that are between it and the blank, and a direction after it is that tile's own.
Stop moves_read_typed(const char *line, Notation notation, const Board *board, Moves *moves);

#endif
