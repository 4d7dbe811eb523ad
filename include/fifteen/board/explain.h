// The words for a verdict and its working, shared by the game and the command line.
#ifndef FIFTEEN_EXPLAIN_H
#define FIFTEEN_EXPLAIN_H

#include "fifteen/board/solvability.h"

// For wherever the word is first used.
#define INVERSION_MEANING                                                                          \
    "An inversion is a pair of tiles in which the larger comes first, read row by row."

// "solvable" or "unsolvable".
const char *explain_verdict(bool solvable);
// "even" or "odd".
const char *explain_parity(int number);
// The sum behind the verdict, on one line.
Message explain_reason(const Board *board, const Board *goal);
// What test 1 asks of a board that is to reach this goal.
Message explain_rule(const Board *goal);
// Where a swap of test 2 puts which tile.
Message explain_swap(Swap swap);
// Why solving an unsolvable board ends with these two tiles in each other's places.
Message explain_dead_end(Swap left);

// The common goals, other than this one, that the board can reach: "blank-first or spiral".
Message explain_other_goals(const Board *board, const Board *goal);
// Whether the board is less than half as far from this goal as from each of those.
bool explain_is_plainly_near(const Board *board, const Board *goal);
// Sets `other` to the first of those. False if there is none.
bool explain_other_goal(const Board *board, const Board *goal, Board *other);

// These add lines of working.
void explain_counts(const Board *board, int cells_counted, Text *text);
void explain_inversions_total(const Board *board, Text *text);
void explain_swaps_total(const Swaps *swaps, Text *text);
// All of it, as a worksheet.
void explain_in_full(const Board *board, const Board *goal, Text *text);

#endif
