// Marking a pupil's answer to a board.
#ifndef FIFTEEN_MARKING_H
#define FIFTEEN_MARKING_H

#include "fifteen/solver/solver.h"

// A board that has been set. Start from {board, goal}: the rest is worked out when it is first
// needed.
typedef struct {
    Board board;
    Board goal;
    bool is_examined;
    bool is_solvable;
    int best_known; // the length of a solution
    int lower_bound;
} SetBoard;

typedef enum { GRADE_RIGHT, GRADE_WRONG, GRADE_MISSING, GRADE_UNREADABLE, GRADES } Grade;

extern const char *const GRADE_NAMES[GRADES];

typedef struct {
    Grade grade;
    bool has_moves; // that can all be played
    Moves moves;    // which the caller frees
    Board end;
    Message reason;
} Marking;

// The answer is moves in any form, or says that the board is unsolvable. The solver gets two
// seconds to find the shortest solution.
Marking marking_of(SetBoard *set, const char *answer, size_t length, Notation notation,
                   Solver *solver);
// The length of a shortest solution, or UNKNOWN if there is none or it has not been proven.
int set_board_shortest(SetBoard *set, Solver *solver);

// Whether the answer is moves that reach the goal. It asks nothing of the solver.
bool marking_solves(const SetBoard *set, const Text *answer, Notation notation);

#endif
