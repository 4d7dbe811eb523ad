// What happened in one go at a puzzle: each move, undo and redo with its time. Times are
// milliseconds.
#ifndef FIFTEEN_ATTEMPT_H
#define FIFTEEN_ATTEMPT_H

#include "fifteen/records/puzzle.h"

typedef enum { EVENT_MOVE, EVENT_UNDO, EVENT_REDO } EventKind;

enum { EVENT_DELAY_MAX = (1 << 28) - 1 }; // This is about three days.

// An event is packed, because the history holds millions.
typedef struct {
    unsigned kind : 2;      // This is an EventKind.
    unsigned direction : 2; // The blank went this way.
    unsigned delay : 28;    // This long had passed since the event before, counting any pause.
} Event;

typedef enum {
    MARK_ASSISTED,
    MARK_PAUSED,  // The clock was stopped, with the tiles hidden.
    MARK_RESUMED, // The game was left, and its tiles were on show while the clock was stopped.
    MARK_RETRY,
    MARK_UNTIMED,   // Some of the events have no times.
    MARK_GIVEN_UP,  // It has been recorded as a DNF.
    MARK_IMPORTED,  // It came from another history.
    MARK_TIME_LOST, // The game was left for a time that is not known.
    MARKS
} Mark;

// These names are stored in files.
extern const char *const MARK_NAMES[MARKS];

typedef struct {
    Puzzle puzzle;
    Event *events;
    int count;
    int capacity;
    int64_t began;   // This is in milliseconds since 1970. It also tells one attempt from another.
    int64_t elapsed; // The game's clock has run for this long.
    int64_t stopped; // That clock has stood still for this long since the attempt began.
    bool marks[MARKS];
} Attempt;

typedef struct {
    int moves; // Moves that were undone are left out.
    int undos;
    int slides;    // A run of those moves in one direction is one slide.
    bool is_burst; // The moves came faster than hands can play.
} AttemptCounts;

// Moves that were made elsewhere, and so have no times.
Attempt attempt_of_moves(const Puzzle *puzzle, const Moves *moves);
void attempt_add(Attempt *attempt, Event event);
// The time from its first move to its last, counting pauses and stops.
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
