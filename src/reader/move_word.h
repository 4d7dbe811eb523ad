// One word of moves, such as RRD, R3D2, left, ←↑ or 7D5R.
#ifndef FIFTEEN_MOVE_WORD_H
#define FIFTEEN_MOVE_WORD_H

#include "fifteen/board/board.h"

// DIRECTIONS if the character is no arrow.
Direction move_of_arrow(uint32_t character);

// One direction of a word, as it is written: the notation says whose direction it is.
typedef struct {
    int number; // This is the 7 of 7D, or UNKNOWN.
    Direction direction;
    int times; // This is the 3 of R3, or 1.
} WrittenMove;

// Reads the next move of a word, and steps past it. False at the end, or if no move comes next.
bool move_word_next(const char **at, const char *end, WrittenMove *move);
// How many moves the word has, or 0 if any of it is not a move.
int move_word_count(const char *word, const char *end);
// Whether most of the word is U, D, L and R, as a word of moves with a typo is.
bool move_word_is_near(const char *word, const char *end);

#endif
