// Where the time of a solve went: a split for each stage of the hand method.
#ifndef FIFTEEN_SPLITS_H
#define FIFTEEN_SPLITS_H

#include "fifteen/board/stage.h"
#include "fifteen/records/records.h"

typedef struct {
    int end; // how many moves had been made when the stage was first finished
    int moves;
    int64_t time; // UNKNOWN if the solve has no times
    int fewest;   // moves that could have finished the stage, from where it began
    bool is_fewest_proven;
    int64_t usual_time; // the mean of recent solves, or UNKNOWN
} Split;

typedef struct {
    Split stages[STAGES_MAX];
    int count;
    int weakest; // the stage that lost the most to needless moves
} Splits;

// `line` solves the puzzle, and `times` has the time of each of its moves, or is NULL. `records`
// may be NULL too.
Splits splits_measure(const Puzzle *puzzle, const Moves *line, const int64_t *times,
                      const Records *records);

#endif
