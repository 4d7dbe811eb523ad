// A solve, move by move. A move is judged only where the distance to the goal is proven.
#ifndef FIFTEEN_REVIEW_H
#define FIFTEEN_REVIEW_H

#include "fifteen/records/splits.h"
#include "fifteen/solver/worker.h"

enum { LONG_PAUSES = 3 };

// A position is the number of moves that have been made.
typedef struct {
    Puzzle puzzle;
    Moves line;
    bool is_solved;
    int64_t elapsed;
    int64_t *times; // This has the time of each move, or is NULL.
    Splits splits;
    int pauses[LONG_PAUSES + 1]; // These positions were looked at longest. The last is a spare.
    int pause_count;

    int position;
    Board board;
    bool is_replaying;
    int64_t next_move;

    bool has_par;
    Solution par; // This is the best solution known from the start.

    // Positions are judged from the end backwards, because those are the quickest to prove.
    bool is_judging;
    int judged_from; // This is past the last position until one is judged.
    Board judged_board;
    int64_t nodes_left; // On a board that may have no proof, judging ends when these are spent.
    int64_t *distances; // These two have an item for each position that is judged.
    uint8_t *best_moves;
    int mistakes;
} Review;

// The attempt need not be finished, but its puzzle can be solved. `records` may be NULL.
void review_open(Review *review, const Attempt *attempt, const Records *records);
void review_free(Review *review);

// What to ask the solver next. That is par, and then each position. False once judging is over.
bool review_next_request(const Review *review, Request *request);
// Takes the solver's reply to that request.
void review_judge(Review *review, const Request *request, const Reply *reply);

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

// The length of the best solution known, once there is one, and whether none is shorter.
int review_par(const Review *review);
bool review_is_par_proven(const Review *review);
// Whether the move from this position is judged, and took the board farther from the goal.
bool review_is_mistake(const Review *review, int position);
// Whether it is a mistake that another move would mend. Moving on from the goal is not.
bool review_has_better(const Review *review, int position);
// Whether the weakest stage had needless moves. A solve with no mistakes has none, however it went
// about the stages.
bool review_has_weakness(const Review *review);
// How long this position was looked at, or UNKNOWN.
int64_t review_delay(const Review *review, int position);
bool review_is_long_pause(const Review *review, int position);
// "2.4 s at move 31, 1.1 s at move 7", or nothing.
Message review_pauses(const Review *review);
// If judging has stopped short, from which move it holds. Otherwise it is empty.
Message review_scope(const Review *review);
// How the moves add up, once all are judged; until then, how far the judging has got.
Message review_summary(const Review *review);

#endif
