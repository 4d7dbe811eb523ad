// Runs the solver on a thread of its own, one question at a time, so that keys need not wait.
#ifndef FIFTEEN_WORKER_H
#define FIFTEEN_WORKER_H

#include "fifteen/solver/solver.h"

typedef struct Worker Worker;

typedef struct {
    Board board; // The board must be able to reach the goal.
    Board goal;
    // A first answer is due after this many milliseconds. It may be NO_TIME_LIMIT.
    int64_t patience;
    // The search then goes on, until it has the answer that it would give with no limit. If it does
    // not go on, its time starts only after any tables are built.
    bool goes_on;
    // If this has any nodes, the request is for solver_prove, and has no time limit.
    Effort effort;
} Request;

typedef struct {
    Solution solution;
    bool is_final;
    bool is_proven;     // The solution's lower bound is the true distance.
    int64_t nodes_left; // This much of the effort was not spent.
} Reply;

// `wake`, unless it is NULL, is called from another thread when there is a new answer. `solver` is
// the one to start from. NULL on failure.
Worker *worker_start(Solver solver, void (*wake)(void));
void worker_stop(Worker *worker);

// Makes this the question, unless it is already. Returns whether there is an answer so far, and
// if so sets `reply` to a copy, whose moves the caller frees.
bool worker_consult(Worker *worker, const Request *request, Reply *reply);
void worker_drop_question(Worker *worker);

#endif
