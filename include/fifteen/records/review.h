// A solve, move by move, against the best play that the solver knows.
#ifndef FIFTEEN_REVIEW_H
#define FIFTEEN_REVIEW_H

#include "fifteen/game/action.h"
#include "fifteen/records/splits.h"
#include "fifteen/solver/worker.h"

enum { LONG_PAUSES = 3 };

typedef struct {
    Puzzle puzzle;
    Moves line;
    int64_t elapsed;
    int64_t *times; // of each move, or NULL
    Splits splits;
    int pauses[LONG_PAUSES]; // the positions that were looked at longest, the longest first
    int pause_count;

    int position; // how many moves are made on `board`
    Board board;
    bool is_replaying;
    int64_t next_move;

    // Positions are judged from the end backwards, because those are the quickest to solve.
    int judged_from;
    Board judged_board;
    int64_t *distances; // by position: the length of the best solution known
    uint8_t *best_moves;
    int mistakes;
    bool is_proven; // every distance so far
    bool lacked_memory;
} Review;

// `records` may be NULL. False if memory runs out. The caller frees the review either way.
bool review_open(Review *review, const Attempt *attempt, const Records *records);
void review_free(Review *review);

// Judges some more, and replays. Returns when it next needs to be called, or NEVER. It is also due
// whenever the worker wakes the front end.
int64_t review_update(Review *review, Worker *worker, int64_t now);
// Steps, jumps or replays. Returns what to tell the player, if anything.
Message review_act(Review *review, Action action, int64_t now);

// Whether a shorter solution is known from this position than the move that was played allows.
bool review_is_mistake(const Review *review, int position);
// How long this position was looked at, or UNKNOWN.
int64_t review_delay(const Review *review, int position);
bool review_is_long_pause(const Review *review, int position);
// How the moves add up, once all are judged; until then, how far the judging has got.
Message review_summary(const Review *review);

#endif
