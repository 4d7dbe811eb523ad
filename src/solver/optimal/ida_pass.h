// One pass of IDA*: a depth-first search for a solution of an exact length, shared among threads.
#ifndef FIFTEEN_IDA_PASS_H
#define FIFTEEN_IDA_PASS_H

#include "expand.h"

typedef struct {
    SolveStatus status;
    // The first TRAIL_MOVES moves of a solution, or all of a shorter one; TRAIL_EMPTY if there is
    // none. The same solution is found with any number of threads.
    Trail opening;
} PassResult;

// There must be no solution shorter than the root's bound. The search must have at least one
// thread.
PassResult ida_pass(const Tables *tables, const Node *root, const SearchOptions *search);

#endif
