// How far from its goal a position looks to the beam search. The score is no lower bound, but a
// weighted sum that was found to lead to short solutions. It is all in integers, so that every
// machine ranks positions alike. weights.h lists its terms.
#ifndef FIFTEEN_SCORE_H
#define FIFTEEN_SCORE_H

#include "score_tables.h"

// A board, with the parts of its score that are carried on to the next.
typedef struct {
    // The search keeps a hash here. Scoring does not use it.
    uint32_t key;
    // This is the sum of the terms for the tiles, counted from 0 at the start.
    int32_t sum;
    // The first `placed` tiles of the order are home, and the next one is in `next_cell`.
    uint8_t placed;
    uint8_t next_cell;
    // This has a bit for each direction that the search does not want scored.
    uint8_t barred;
    // After the last cell comes a BLANK that stands for the walls.
    uint8_t tiles[];
} Position;

// Positions that lie one after another, and have the blank in the same cell.
typedef struct {
    const uint8_t *bytes;
    size_t position_bytes;
    int count;
    int blank;
} Batch;

enum { NO_MOVE = INT32_MAX / 2 };

void score_start(const ScoreTables *tables, const Board *board, Position *position);
// Gives each position's score after this move; lower is better. A barred move gets NO_MOVE.
void score_moves(const ScoreTables *tables, Batch batch, Direction direction,
                 int32_t *restrict scores);
// Makes the move that takes the blank `from` one cell `to` the next, and that had this score.
void score_slide(const ScoreTables *tables, Position *position, int from, int to, int score);

#endif
