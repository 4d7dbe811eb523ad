// Marking an answer to a board.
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
    int best_known; // This is the length of the shortest solution that was found.
    int lower_bound;
} SetBoard;

typedef enum { GRADE_RIGHT, GRADE_WRONG, GRADE_MISSING, GRADE_UNREADABLE, GRADES } Grade;

extern const char *const GRADE_NAMES[GRADES];

typedef struct {
    Solver *solver;
    Notation notation;
    bool wants_shortest; // A solution is right only if it is a shortest one.
    bool explains;       // A reason compares the moves with the shortest, which takes a search.
} Marker;

typedef struct {
    Grade grade;
    bool has_moves; // They can all be played.
    Moves moves;    // The caller frees these.
    Board end;
    Message reason;
} Marking;

// The answer is moves in any form, or says that the board is unsolvable.
Marking marking_of(const Marker *marker, SetBoard *set, const char *answer);
// The length of a shortest solution, or UNKNOWN if there is none or it has not been proven.
int marking_shortest(const Marker *marker, SetBoard *set);

#endif
