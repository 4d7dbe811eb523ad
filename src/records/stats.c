#include "fifteen/records/stats.h"

#include "fifteen/base/date.h"

#include <string.h>

const int AVERAGE_SPANS[AVERAGES] = {5, 12, 50, 100};

int stats_attempts(const Stats *stats) {
    return stats->counted + stats->dnfs;
}

// The mean without the best and the worst 5%, each rounded up. A DNF sorts as the worst time, so
// it spoils the average only if it is not trimmed.
static int64_t trimmed_mean(const int64_t *sorted, int count) {
    int trim = (count + 19) / 20;
    int kept = count - 2 * trim;
    if (sorted[count - trim - 1] == DNF_TIME)
        return DNF_TIME;
    int64_t sum = 0;
    for (int i = trim; i < count - trim; i++)
        sum += sorted[i];
    return (sum + kept / 2) / kept;
}

// Keeps the times of an average sorted, by one step of insertion sort. `gap` is the index of the
// time that leaves: in 3 5 8, replacing the 3 by 6 slides the 5 down and gives 5 6 8.
static void replace_sorted(int64_t *sorted, int count, int gap, int64_t time) {
    for (; gap > 0 && sorted[gap - 1] > time; gap--)
        sorted[gap] = sorted[gap - 1];
    for (; gap < count - 1 && sorted[gap + 1] < time; gap++)
        sorted[gap] = sorted[gap + 1];
    sorted[gap] = time;
}

// Returns the averages that are new bests. The attempt is in stats_attempts already.
static unsigned add_to_averages(Stats *stats, int64_t time) {
    int attempts = stats_attempts(stats);
    unsigned bests = 0;
    for (int i = 0; i < AVERAGES; i++) {
        int span = AVERAGE_SPANS[i];
        int gap = attempts <= span ? attempts - 1 : 0;
        while (attempts > span && stats->sorted[i][gap] != stats->recent[span - 1])
            gap++;
        replace_sorted(stats->sorted[i], min_int(attempts, span), gap, time);
        if (attempts < span)
            continue;
        stats->average[i] = trimmed_mean(stats->sorted[i], span);
        if (attempts == span || stats->average[i] < stats->best_average[i]) {
            stats->best_average[i] = stats->average[i];
            if (stats->average[i] != DNF_TIME)
                bests |= 1U << (BEST_AVERAGE + i);
        }
    }
    memmove(stats->recent + 1, stats->recent, sizeof stats->recent - sizeof *stats->recent);
    stats->recent[0] = time;
    return bests;
}

unsigned stats_add_solve(Stats *stats, int64_t time, const AttemptCounts *counts, int par) {
    int moves = attempt_moves_made(counts);
    unsigned bests = 0;
    if (stats->counted == 0 || time < stats->best_time) {
        stats->best_time = time;
        bests |= 1U << BEST_TIME;
    }
    if (stats->counted == 0 || moves < stats->fewest_moves) {
        stats->fewest_moves = moves;
        bests |= 1U << BEST_MOVES;
    }
    if (stats->counted == 0 || counts->slides < stats->fewest_slides) {
        stats->fewest_slides = counts->slides;
        bests |= 1U << BEST_SLIDES;
    }
    stats->counted++;
    stats->total_time += time;
    stats->total_moves += moves;
    if (par != UNKNOWN) {
        stats->with_par++;
        stats->total_over_par += moves - par;
    }
    return bests | add_to_averages(stats, time);
}

unsigned stats_add_dnf(Stats *stats) {
    stats->dnfs++;
    return add_to_averages(stats, DNF_TIME);
}

Message stats_time_write(int64_t time) {
    return time == DNF_TIME ? message("DNF") : time_write(time, 3);
}

Message stats_average_write(const Stats *stats, int index, bool is_best) {
    if (stats_attempts(stats) < AVERAGE_SPANS[index])
        return message("-");
    return stats_time_write(is_best ? stats->best_average[index] : stats->average[index]);
}

Message stats_bests_write(unsigned bests) {
    static const char *const NAMES[BESTS] = {"time", "moves", "slides", "ao5",
                                             "ao12", "ao50",  "ao100"};
    Message list = {""};
    for (Best best = 0; best < BESTS; best++)
        if (bests >> best & 1)
            message_append(&list, ", ", NAMES[best]);
    return list;
}

Message stats_pace_write(int64_t moves, int64_t time) {
    return time > 0 ? message("%.2f", 1000 * (double)moves / (double)time) : message("-");
}

void stats_write(const Stats *stats, Text *text) {
    text_add(text, "Solves          %d (%d counted)\n", stats->solves, stats->counted);
    if (stats->dnfs > 0)
        text_add(text, "Given up (DNF)  %d\n", stats->dnfs);
    if (stats->counted == 0)
        return;
    text_add(text, "Best time       %s\n", time_write(stats->best_time, 3).text);
    text_add(text, "Fewest moves    %d\n", stats->fewest_moves);
    text_add(text, "Fewest slides   %d\n", stats->fewest_slides);
    if (stats->total_time > 0)
        text_add(text, "Moves a second  %s\n",
                 stats_pace_write(stats->total_moves, stats->total_time).text);
    if (stats->with_par > 0)
        text_add(text, "Moves over par  %.1f on average\n",
                 (double)stats->total_over_par / stats->with_par);
    text_add(text, "\n        current   best\n");
    for (int i = 0; i < AVERAGES; i++)
        text_add(text, "ao%-5d %-9s %s\n", AVERAGE_SPANS[i],
                 stats_average_write(stats, i, false).text,
                 stats_average_write(stats, i, true).text);
}
