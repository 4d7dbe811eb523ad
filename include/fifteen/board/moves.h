// A list of moves, and its text.
#ifndef FIFTEEN_MOVES_H
#define FIFTEEN_MOVES_H

#include "fifteen/base/memory.h"
#include "fifteen/board/board.h"

// No game, and no list of moves that a user gives, may be longer than this.
enum { MOVES_MAX = 10000000 };

// Start from {0}.
typedef struct {
    uint8_t *steps; // Each step is a Direction.
    int count;
    int capacity;
} Moves;

void moves_add(Moves *moves, Direction direction);
void moves_append(Moves *moves, const Moves *more);
// Replaces `back` with the moves that undo these.
void moves_reverse(const Moves *moves, Moves *back);
void moves_free(Moves *moves);

// Plays at most the first `count` moves, and returns how many were possible.
int moves_play(const Moves *moves, int count, Board *board);

// Whether a letter or an arrow key names the way the blank goes, or the way the tile goes.
typedef enum { NOTATION_BLANK, NOTATION_TILE, NOTATIONS } Notation;

extern const char *const NOTATION_NAMES[NOTATIONS];

// Converts a direction to or from a notation.
Direction notation_turn(Notation notation, Direction direction);
const char *direction_name(Direction direction);

// "slide 11 left". The move must be possible.
Message move_words(const Board *board, Direction move);
void moves_write(const Moves *moves, Notation notation, Text *text);
typedef enum {
    MOVES_AS_LETTERS,
    MOVES_AS_WORDS,
    MOVES_AS_NUMBERS,
    MOVES_AS_RUNS,
    MOVE_STYLES
} MoveStyle;
extern const char *const MOVE_STYLE_NAMES[MOVE_STYLES];

// "RRD", "right right down", the tiles that slide when the moves are played on `board`, or "R2D".
void moves_write_styled(const Moves *moves, const Board *board, MoveStyle style, Notation notation,
                        Text *text);
// Plays them all, or leaves the board alone and says which one is impossible.
bool moves_apply(const Moves *moves, Notation notation, Board *board, Message *error);

#endif
