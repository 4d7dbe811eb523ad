// Runs the solvers on a thread of their own, one question at a time, so the game never waits.
#ifndef FIFTEEN_WORKER_H
#define FIFTEEN_WORKER_H

#include "fifteen/puzzle/moves.h"

typedef struct Analyst Analyst;

typedef enum {
    WANT_NOTHING,
    WANT_PAR,   // a shortest solution, unless it takes more than a few seconds
    WANT_PROOF, // a shortest solution, however long it takes
    WANT_HINT,  // any solution within a second, and then a shortest one
    WANT_STAGE, // the present stage of the guided method
} Want;

typedef enum { GRADE_NONE, GRADE_GUIDED, GRADE_UNPROVEN, GRADE_SHORTEST } Grade;

typedef struct {
    Moves moves;
    Grade grade;
    bool lacks_memory; // for the tables
} Answer;

// `wake` is called, from another thread, when there is a new answer. NULL on failure.
Analyst *analyst_start(void (*wake)(void));
void analyst_stop(Analyst *analyst);

// Makes this the question, unless it is already. Returns whether there is an answer so far, and
// if so sets `answer` to a copy, whose moves the caller frees.
bool analyst_consult(Analyst *analyst, Want want, const Board *board, Answer *answer);
void analyst_drop_question(Analyst *analyst);

#endif
