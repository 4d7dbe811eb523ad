// Bests and averages, as speed-solvers keep them. Times are milliseconds.
#ifndef FIFTEEN_STATS_H
#define FIFTEEN_STATS_H

#include "fifteen/records/attempt.h"

enum { AVERAGES = 4, RECENT_MAX = 100 };

// The time of an attempt that was given up, and of an average that has too many such.
#define DNF_TIME INT64_C(1000000000000000)

// How many attempts each average takes in: ao5, ao12, ao50 and ao100.
extern const int AVERAGE_SPANS[AVERAGES];

typedef enum {
    BEST_TIME,
    BEST_MOVES,
    BEST_SLIDES,
    BEST_AVERAGE, // The best of average i is BEST_AVERAGE + i.
    BESTS = BEST_AVERAGE + AVERAGES
} Best;

// Start from {0}. Only `solves` takes in attempts that do not count.
typedef struct {
    int solves;
    int counted;
    int dnfs;
    int64_t best_time;
    int fewest_moves; // An undo counts as two moves here, as in attempt_moves_made.
    int fewest_slides;
    int64_t total_time;
    int64_t total_moves;
    int with_par;
    int64_t total_over_par;
    // These are the times of the latest attempts, the latest first.
    int64_t recent[RECENT_MAX];
    // These are the times that each average takes in, in rising order.
    int64_t sorted[AVERAGES][RECENT_MAX];
    // An average is set only once there are enough attempts for it.
    int64_t average[AVERAGES];
    int64_t best_average[AVERAGES];
} Stats;

// Each returns the bests that it made, as a bit for each. `par` may be UNKNOWN.
unsigned stats_add_solve(Stats *stats, int64_t time, const AttemptCounts *counts, int par);
unsigned stats_add_dnf(Stats *stats);

// The counted solves and the DNFs.
int stats_attempts(const Stats *stats);
// A time or "DNF".
Message stats_time_write(int64_t time);
// An average, or "-" if there are too few attempts for it.
Message stats_average_write(const Stats *stats, int index, bool is_best);
// As in "time, ao5".
Message stats_bests_write(unsigned bests);
// "3.25", or "-" if no time has passed.
Message stats_pace_write(int64_t moves, int64_t time);
// Adds the lines of a summary.
void stats_write(const Stats *stats, Text *text);

#endif
