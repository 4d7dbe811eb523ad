// What happened in one go at a puzzle: each move, undo and redo with its time. Times are
// milliseconds.
#ifndef FIFTEEN_ATTEMPT_H
#define FIFTEEN_ATTEMPT_H

#include "fifteen/records/puzzle.h"

typedef enum { EVENT_MOVE, EVENT_UNDO, EVENT_REDO } EventKind;

enum { EVENT_DELAY_MAX = (1 << 28) - 1 }; // three days

// Packed, because the history holds millions.
typedef struct {
    unsigned kind : 2;      // an EventKind
    unsigned direction : 2; // in which the blank went
    unsigned delay : 28;    // since the event before, with any pause
} Event;

typedef enum {
    MARK_ASSISTED,
    MARK_PAUSED,  // with the tiles hidden
    MARK_RESUMED, // with the tiles on show while the clock was stopped
    MARK_RETRY,
    MARK_UNTIMED,   // some of the events have no times
    MARK_GIVEN_UP,  // and recorded as a DNF
    MARK_IMPORTED,  // from another history
    MARK_TIME_LOST, // the date went back while it was left, or was not noted
    MARKS
} Mark;

// These names are stored in files.
extern const char *const MARK_NAMES[MARKS];

typedef struct {
    Puzzle puzzle;
    Event *events;
    int count;
    int capacity;
    int64_t began;   // milliseconds since 1970, which also tell one attempt from another
    int64_t elapsed; // on the game's clock
    int64_t stopped; // since it began, with that clock standing still
    bool marks[MARKS];
} Attempt;

typedef struct {
    int moves; // that stand
    int undos;
    int slides;    // the moves that stand, with a run in one direction as one
    bool is_burst; // it came faster than hands can play
} AttemptCounts;

// Moves that were made elsewhere, and so have no times.
Attempt attempt_of_moves(const Puzzle *puzzle, const Moves *moves);
void attempt_add(Attempt *attempt, Event event);
// From its first move to its last, with pauses and stops.
int64_t attempt_time(const Attempt *attempt);
Attempt attempt_copy(const Attempt *attempt);
// The moves that stand, which are those that were not undone. Unless `times` is NULL, it gets an
// array with the time of each. The caller frees both.
Moves attempt_line(const Attempt *attempt, int64_t **times);
AttemptCounts attempt_count(const Attempt *attempt);
void attempt_free(Attempt *attempt);

// Every move that the hands made. An undo counts as two: the move, and taking it back.
int attempt_moves_made(const AttemptCounts *counts);

#endif
