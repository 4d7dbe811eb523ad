// Finished solves, and the bests and averages of each size.
#ifndef FIFTEEN_RECORDS_H
#define FIFTEEN_RECORDS_H

#include "fifteen/game/game.h"

enum { AVERAGES = 4, RECENT_MAX = 100 };

// How many solves each average takes in: ao5, ao12, ao50 and ao100.
extern const int AVERAGE_SPANS[AVERAGES];

typedef struct {
    Game game;
    int64_t date; // seconds since 1970, UTC
    int par;      // or UNKNOWN
} Solve;

// All but `solves` are about the solves that count. Times are milliseconds.
typedef struct {
    int solves;
    int counted;
    int64_t best_time;
    int fewest_moves;
    int64_t total_time;
    int64_t total_moves;
    int with_par;
    int64_t total_over_par;
    int64_t recent[RECENT_MAX]; // the latest first
    int64_t average[AVERAGES];  // once `counted` reaches the span
    int64_t best_average[AVERAGES];
} Stats;

// Start from {0}.
typedef struct {
    Solve *solves; // the earliest first
    int count;
    int capacity;
    int unreadable; // lines of the history
    Stats stats[SIDE_MAX + 1][SIDE_MAX + 1];
} Records;

// Takes over the solve's game. False if memory runs out.
bool records_add(Records *records, Solve solve);
void records_free(Records *records);
const Stats *records_stats(const Records *records, Size size);
// Whether this scramble has been solved before.
bool records_have_seen(const Records *records, const Game *game);

// Why a solve does not count toward bests and averages, or NULL if it does.
const char *records_exclusion_reason(const Game *game);
// The mean without the best and the worst 5%, each rounded up. `count` is 3 to RECENT_MAX.
int64_t trimmed_mean(const int64_t *times, int count);

// "0:41.870", or with fewer decimals, cut and not rounded.
Message time_write(int64_t milliseconds, int decimals);
// Adds the lines of a summary.
void stats_write(const Stats *stats, Text *text);
// What `after` has bettered, as in "time, ao5"; empty if nothing.
Message stats_new_bests(const Stats *before, const Stats *after);

#endif
