// Where the time of a solve went: a split for each stage of the order that the player used.
#ifndef FIFTEEN_SPLITS_H
#define FIFTEEN_SPLITS_H

#include "fifteen/board/stage.h"
#include "fifteen/records/records.h"

typedef struct {
    int end; // This many moves had been made when the stage was first finished.
    int moves;
    int64_t time; // This is UNKNOWN if the solve has no times.
    int fewest;   // The stage could have been finished in this many moves.
    bool is_fewest_proven;
    int64_t usual_time; // This is the mean over recent solves, or UNKNOWN.
} Split;

typedef struct {
    StageOrder order;
    Split stages[STAGES_MAX];
    int count;
    int weakest; // This stage lost the most to needless moves.
} Splits;

// Finds the order, and the moves and time of each stage. `times` has the time of each move, or is
// NULL. If the line does not solve the puzzle, the last split is of the stage that it ends in.
Splits splits_divide(const Attempt *attempt, const Moves *line, const int64_t *times);
// The same with all the other figures, which are slower to find. `records` may be NULL.
Splits splits_measure(const Attempt *attempt, const Moves *line, const int64_t *times,
                      const Records *records);
Message splits_stage_name(const Splits *splits, const Board *goal, int index);

#endif
