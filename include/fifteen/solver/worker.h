// Runs the solvers on a thread of their own, one question at a time, so the game never waits.
#ifndef FIFTEEN_WORKER_H
#define FIFTEEN_WORKER_H

#include "fifteen/puzzle/moves.h"

typedef struct Worker Worker;

typedef enum {
    REQUEST_NOTHING,
    REQUEST_PAR,   // a shortest solution, unless it takes more than a few seconds
    REQUEST_PROOF, // a shortest solution, however long it takes
    REQUEST_HINT,  // any solution within a second, and then a shortest one
    REQUEST_STAGE, // the present stage of the guided method
} Request;

typedef enum { QUALITY_NONE, QUALITY_GUIDED, QUALITY_UNPROVEN, QUALITY_SHORTEST } Quality;

typedef struct {
    Moves moves;
    Quality quality;
    bool lacks_memory; // for the tables
} Answer;

// `wake` is called, from another thread, when there is a new answer. NULL on failure.
Worker *worker_start(void (*wake)(void));
void worker_stop(Worker *worker);

// Makes this the question, unless it is already. Returns whether there is an answer so far, and
// if so sets `answer` to a copy, whose moves the caller frees.
bool worker_consult(Worker *worker, Request want, const Board *board, Answer *answer);
void worker_drop_question(Worker *worker);

#endif
