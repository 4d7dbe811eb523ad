// A puzzle: a start, a goal, and where they came from.
#ifndef FIFTEEN_PUZZLE_H
#define FIFTEEN_PUZZLE_H

#include "fifteen/board/moves.h"

typedef enum {
    ORIGIN_FREE, // no puzzle: tiles slide freely and untimed
    ORIGIN_SCRAMBLE,
    ORIGIN_DAILY,
    ORIGIN_TYPED,
    ORIGIN_BY_HAND, // slid freely, and then taken as the puzzle
} Origin;

typedef enum { DEPTH_EASY, DEPTH_MEDIUM, DEPTH_FULL, DEPTHS } Depth;

extern const char *const DEPTH_NAMES[DEPTHS];

typedef struct {
    Origin origin;
    Depth depth;   // of a scramble or the daily puzzle
    uint64_t seed; // likewise
    Board start;
    Board goal;
} Puzzle;

// A start that is the goal makes free sliding, whatever the origin.
Puzzle puzzle_from(const Board *start, const Board *goal, Origin origin);
// The puzzle that a seed gives. Replaces `moves` with the way to its start from the goal.
Puzzle puzzle_scrambled(const Board *goal, Origin origin, Depth depth, uint64_t seed, Moves *moves);

bool puzzle_is_seeded(const Puzzle *puzzle);
// A full scramble, which the daily puzzle is too.
bool puzzle_is_full(const Puzzle *puzzle);
// Whether they have the same start and goal, wherever they came from.
bool puzzle_same_boards(const Puzzle *a, const Puzzle *b);

// The smallest boards come up again by chance, so there only the same seed is the same puzzle.
bool puzzle_recurs_by_chance(const Puzzle *puzzle);

// One word for its origin and depth, as files have it: "free", "easy", "daily" and so on.
const char *puzzle_kind(const Puzzle *puzzle);
// Sets the origin and depth from such a word. False if it is none.
bool puzzle_read_kind(const char *word, Puzzle *puzzle);

#endif
