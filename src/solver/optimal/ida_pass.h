// One pass of IDA*: a depth-first search for a solution of an exact length, shared among threads.
#ifndef FIFTEEN_IDA_PASS_H
#define FIFTEEN_IDA_PASS_H

#include "expand.h"

typedef struct {
    SolveStatus status;
    // The first TRAIL_MOVES moves of a solution, or all of a shorter one; TRAIL_EMPTY if there is
    // none. The same solution is found with any number of threads.
    Trail opening;
    int64_t nodes; // expanded; if there is no solution, the count does not depend on the threads
} PassResult;

// There must be no solution shorter than the root's bound.
PassResult ida_pass(const Tables *tables, const Node *root, Search *search);

#endif
