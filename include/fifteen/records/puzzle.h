// A puzzle: a start, a goal, and where they came from.
#ifndef FIFTEEN_PUZZLE_H
#define FIFTEEN_PUZZLE_H

#include "fifteen/board/goal.h"
#include "fifteen/board/moves.h"

typedef enum {
    ORIGIN_FREE, // There is no puzzle: tiles slide freely and untimed.
    ORIGIN_SCRAMBLE,
    ORIGIN_DAILY,
    ORIGIN_TYPED,
    ORIGIN_BY_HAND, // The tiles were slid freely, and the result was taken as the puzzle.
} Origin;

typedef enum { DEPTH_EASY, DEPTH_MEDIUM, DEPTH_FULL, DEPTHS } Depth;

extern const char *const DEPTH_NAMES[DEPTHS];

typedef enum {
    SERIES_NONE,
    SERIES_MARATHON, // All of the boards have one size.
    SERIES_RELAY,    // There is one board of each square size, down to 2x2.
    SERIES_KINDS
} SeriesKind;

enum { MARATHON_MAX = 100 };

extern const char *const SERIES_NAMES[SERIES_KINDS];

// Where a puzzle stands among several that are solved on one clock.
typedef struct {
    SeriesKind kind;
    int length;
    int index;
    GoalKind goal;     // The first board has this goal.
    int64_t before;    // The earlier boards took this many milliseconds.
    uint64_t previous; // The board before this one has this id in the history.
} Series;

// Each contest has records of its own.
typedef struct {
    Board goal; // In a series, this is the goal of the first board.
    SeriesKind kind;
    int length;
} Contest;

typedef struct {
    Series series;
    Origin origin;
    // Only a scramble or the daily puzzle is made from a depth and a seed.
    Depth depth;
    uint64_t seed;
    Board start;
    Board goal;
} Puzzle;

// A start that is the goal makes free sliding, whatever the origin.
Puzzle puzzle_from(const Board *start, const Board *goal, Origin origin);
// The puzzle that a seed gives. Replaces `moves` with the way to its start from the goal.
Puzzle puzzle_scrambled(const Board *goal, Origin origin, Depth depth, uint64_t seed, Moves *moves);

// Whether a few moves solve it, so that it would be no test of skill.
bool puzzle_is_nearly_solved(const Puzzle *puzzle);

bool puzzle_is_seeded(const Puzzle *puzzle);
// A full scramble, which the daily puzzle is too.
bool puzzle_is_full(const Puzzle *puzzle);
// Whether they have the same start and goal, wherever they came from.
bool puzzle_same_boards(const Puzzle *a, const Puzzle *b);

// A marathon of `length` boards, or a relay from this square goal, whose length follows from that.
Contest contest_of(const Board *goal, SeriesKind kind, int length);
// Whether a relay can start from this goal. If not, `why` has the reason.
bool contest_can_relay(const Board *goal, Message *why);
bool contest_equal(const Contest *a, const Contest *b);
// "4x4", "4x4 spiral" or "4x4 marathon of 5".
Message contest_name(const Contest *contest);
Contest puzzle_contest(const Puzzle *puzzle);
// Makes a puzzle the first of the contest.
void puzzle_begin_series(Puzzle *puzzle, const Contest *contest);
bool puzzle_has_next(const Puzzle *puzzle);
// The next board of a series, once this one has taken `time` and has the entry `id`.
Puzzle puzzle_next(const Puzzle *puzzle, int64_t time, uint64_t id);

// One word for its origin and depth, as files have it: "free", "easy", "daily" and so on.
const char *puzzle_kind(const Puzzle *puzzle);
// Sets the origin and depth from such a word. False if it is none.
bool puzzle_read_kind(const char *word, Puzzle *puzzle);

#endif
