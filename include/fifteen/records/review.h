// A solve, move by move, against the best play that the solver knows.
#ifndef FIFTEEN_REVIEW_H
#define FIFTEEN_REVIEW_H

#include "fifteen/records/splits.h"
#include "fifteen/solver/worker.h"

enum { LONG_PAUSES = 3 };

typedef struct {
    Puzzle puzzle;
    Moves line;
    bool is_solved;
    int64_t elapsed;
    int64_t *times; // of each move, or NULL
    Splits splits;
    int pauses[LONG_PAUSES + 1]; // the positions looked at longest, longest first, and a spare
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
} Review;

// The attempt need not be finished, but its puzzle can be solved. `records` may be NULL.
void review_open(Review *review, const Attempt *attempt, const Records *records);
void review_free(Review *review);

// What to ask the solver next. False once every position is judged.
bool review_next_request(const Review *review, Request *request);
// Takes the solver's reply to that request.
void review_judge(Review *review, const Request *request, const Solution *solution);

// Goes on with any replay. Returns when it next needs to be called, or NEVER.
int64_t review_replay(Review *review, int64_t now);
// Stops any replay, and shows the nearest position that exists.
void review_go_to(Review *review, int position);
// Starts a replay at true speed, or stops one.
void review_toggle_replay(Review *review, int64_t now);
// These go to the next such position, or with a `step` of -1 the one before. If there is none, they
// return what to tell the player.
Message review_find_mistake(Review *review, int step);
Message review_find_pause(Review *review);

// Whether a shorter solution is known from this position than the move that was played allows.
bool review_is_mistake(const Review *review, int position);
// Whether it is a mistake that another move would mend. Moving on from the goal is not.
bool review_has_better(const Review *review, int position);
// Whether the weakest stage had needless moves. A solve with no mistakes has none, however it went
// about the stages.
bool review_has_weakness(const Review *review);
// How long this position was looked at, or UNKNOWN.
int64_t review_delay(const Review *review, int position);
bool review_is_long_pause(const Review *review, int position);
// How the moves add up, once all are judged; until then, how far the judging has got.
Message review_summary(const Review *review);

#endif
