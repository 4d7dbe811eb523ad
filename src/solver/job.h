// One board being solved, and each search that can be tried on it. ladder.c says which are tried,
// and in what order.
#ifndef FIFTEEN_JOB_H
#define FIFTEEN_JOB_H

#include "search.h"

#include "fifteen/solver/solver.h"

// The board, the goal and the moves are all turned and relabelled by a GoalMap.
typedef struct {
    Solver *solver;
    Board board;
    Board goal;
    Search search;
    Moves best; // This is empty until there is a solution.
    struct Tables *tables;
    bool have_tables_failed; // There was no time or no memory to go on with them.
    int64_t beam_time;       // The last beam took this many milliseconds.
    bool lacked_memory;
} Job;

bool job_is_proven(const Job *job);
// Whether a better solution, or a proof, is still wanted.
bool job_is_open(const Job *job);
// How many moves lie between the best solution and the lower bound. It is negative until there is a
// solution.
int job_gap(const Job *job);

// Returns the nodes that it spent.
int64_t job_search_without_tables(Job *job, int64_t nodes);
// Tables that there is no memory for are dropped.
SolveStatus job_build_tables(Job *job, struct Tables *tables);
// Stops after the first pass that takes more nodes than this.
void job_search_with_tables(Job *job, int64_t pass_nodes);
// The beam is this many times as wide as usual.
void job_search_beam(Job *job, int64_t widths);
// Runs a beam from the board and one from the goal, each as wide as the deadline allows.
void job_search_from_both_ends(Job *job);

#endif
