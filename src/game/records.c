#include "fifteen/game/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const int AVERAGE_SPANS[AVERAGES] = {5, 12, 50, 100};

enum { TRIM_MAX = RECENT_MAX / 20 };

// The sum of the `keep` largest of the times, each multiplied by `sign`.
static int64_t sum_of_extremes(const int64_t *times, int count, int keep, int sign) {
    int64_t largest[TRIM_MAX + 1] = {0};
    for (int i = 0; i < count; i++) {
        int place = min_int(i, keep);
        for (; place > 0 && largest[place - 1] < sign * times[i]; place--)
            largest[place] = largest[place - 1];
        largest[place] = sign * times[i];
    }
    int64_t sum = 0;
    for (int i = 0; i < keep; i++)
        sum += sign * largest[i];
    return sum;
}

int64_t trimmed_mean(const int64_t *times, int count) {
    int trim = (count + 19) / 20;
    int kept = count - 2 * trim;
    int64_t sum = -sum_of_extremes(times, count, trim, 1) - sum_of_extremes(times, count, trim, -1);
    for (int i = 0; i < count; i++)
        sum += times[i];
    return (sum + kept / 2) / kept;
}

const char *records_exclusion_reason(const Game *game) {
    if (game->marks[MARK_ASSISTED])
        return "assisted";
    if (!origin_is_full(game->origin))
        return "not a full scramble";
    return game->marks[MARK_RETRY] ? "a retry" : NULL;
}

static void count_solve(Stats *stats, const Solve *solve) {
    int64_t time = solve->game.elapsed;
    int moves = solve->game.played;
    if (stats->counted == 0 || time < stats->best_time)
        stats->best_time = time;
    if (stats->counted == 0 || moves < stats->fewest_moves)
        stats->fewest_moves = moves;
    stats->counted++;
    stats->total_time += time;
    stats->total_moves += moves;
    if (solve->par != UNKNOWN) {
        stats->with_par++;
        stats->total_over_par += moves - solve->par;
    }
    memmove(stats->recent + 1, stats->recent, sizeof stats->recent - sizeof *stats->recent);
    stats->recent[0] = time;
    for (int i = 0; i < AVERAGES && stats->counted >= AVERAGE_SPANS[i]; i++) {
        stats->average[i] = trimmed_mean(stats->recent, AVERAGE_SPANS[i]);
        if (stats->counted == AVERAGE_SPANS[i] || stats->average[i] < stats->best_average[i])
            stats->best_average[i] = stats->average[i];
    }
}

bool records_add(Records *records, Solve solve) {
    if (records->count == records->capacity) {
        int capacity = 2 * records->capacity + 16;
        Solve *solves = realloc(records->solves, (size_t)capacity * sizeof *solves);
        if (!solves) {
            game_free(&solve.game);
            return false;
        }
        records->solves = solves;
        records->capacity = capacity;
    }
    records->solves[records->count++] = solve;
    Stats *stats = &records->stats[solve.game.start.size.height][solve.game.start.size.width];
    stats->solves++;
    if (!records_exclusion_reason(&solve.game))
        count_solve(stats, &solve);
    return true;
}

void records_free(Records *records) {
    for (int i = 0; i < records->count; i++)
        game_free(&records->solves[i].game);
    free(records->solves);
    *records = (Records){0};
}

const Stats *records_stats(const Records *records, Size size) {
    return &records->stats[size.height][size.width];
}

bool records_have_seen(const Records *records, const Game *game) {
    for (int i = 0; i < records->count; i++) {
        const Game *earlier = &records->solves[i].game;
        if (earlier->seed == game->seed && board_equal(&earlier->start, &game->start))
            return true;
    }
    return false;
}

Message time_write(int64_t milliseconds, int decimals) {
    Message time = message("%" PRId64 ":%02d.%03d", milliseconds / 60000,
                           (int)(milliseconds / 1000 % 60), (int)(milliseconds % 1000));
    time.text[(int)strlen(time.text) - 3 + decimals] = '\0';
    return time;
}

void stats_write(const Stats *stats, Text *text) {
    text_add(text, "Solves          %d (%d counted)\n", stats->solves, stats->counted);
    if (stats->counted == 0)
        return;
    text_add(text, "Best time       %s\n", time_write(stats->best_time, 3).text);
    text_add(text, "Fewest moves    %d\n", stats->fewest_moves);
    if (stats->total_time > 0)
        text_add(text, "Moves a second  %.2f\n",
                 1000 * (double)stats->total_moves / (double)stats->total_time);
    if (stats->with_par > 0)
        text_add(text, "Moves over par  %.1f on average\n",
                 (double)stats->total_over_par / stats->with_par);
    text_add(text, "\n        current   best\n");
    for (int i = 0; i < AVERAGES; i++) {
        bool known = stats->counted >= AVERAGE_SPANS[i];
        text_add(text, "ao%-5d %-9s %s\n", AVERAGE_SPANS[i],
                 known ? time_write(stats->average[i], 3).text : "-",
                 known ? time_write(stats->best_average[i], 3).text : "-");
    }
}

Message stats_new_bests(const Stats *before, const Stats *after) {
    Message bests = {""};
    bool is_first = before->counted == 0 && after->counted > 0;
    if (is_first || after->best_time < before->best_time)
        message_append(&bests, ", ", "time");
    if (is_first || after->fewest_moves < before->fewest_moves)
        message_append(&bests, ", ", "moves");
    for (int i = 0; i < AVERAGES && after->counted >= AVERAGE_SPANS[i]; i++)
        if (before->counted < AVERAGE_SPANS[i] || after->best_average[i] < before->best_average[i])
            message_append(&bests, ", ", message("ao%d", AVERAGE_SPANS[i]).text);
    return bests;
}
