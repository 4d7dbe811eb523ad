#include "../support/check.h"

#include "fifteen/records/stats.h"

#include <stdlib.h>
#include <string.h>

static unsigned add(Stats *stats, int64_t time) {
    return time == DNF_TIME ? stats_add_dnf(stats)
                            : stats_add_solve(stats, time, &(AttemptCounts){.moves = 2}, 1);
}

TEST(twelve_times_give_the_worked_averages) {
    static const int64_t TIMES[] = {21662, 13972, 19391, 18985, 15613, 17350,
                                    31398, 20526, 16639, 28678, 18152, 17857};
    Stats stats = {0};
    for (int i = 0; i < COUNT_OF(TIMES); i++)
        add(&stats, TIMES[i]);
    Text text = {0};
    stats_write(&stats, &text);
    assert_contains(text.data, "Best time       0:13.972\n");
    assert_contains(text.data, "Moves over par  1.0 on average");
    assert_contains(text.data, "ao5     0:18.845  0:17.316\nao12    0:19.485  0:19.485\nao50    -");
    text_free(&text);
    assert_string_equal(stats_bests_write(add(&stats, 9000)).text, "time, ao12");
}

static int compare_times(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static int64_t average_by_sorting(const int64_t *times, int span, int trim) {
    int64_t sorted[RECENT_MAX];
    int dnfs = 0;
    int64_t sum = 0;
    memcpy(sorted, times, (size_t)span * sizeof *times);
    qsort(sorted, (size_t)span, sizeof *sorted, compare_times);
    for (int i = 0; i < span; i++) {
        dnfs += sorted[i] == DNF_TIME;
        sum += i >= trim && i < span - trim ? sorted[i] : 0;
    }
    return dnfs > trim ? DNF_TIME : (int64_t)(2 * (double)sum / (span - 2 * trim) + 1) / 2;
}

TEST(running_averages_equal_sorting_afresh_and_a_dnf_is_the_worst_time) {
    enum { ATTEMPTS = 1500 };
    static const int TRIMS[AVERAGES] = {1, 1, 3, 5};
    static int64_t times[ATTEMPTS];
    Random random = {1};
    Stats stats = {0};
    int spoilt = 0;
    for (int count = 1; count <= ATTEMPTS; count++) {
        times[count - 1] =
            random_below(&random, 16) == 0 ? DNF_TIME : 9000 + random_below(&random, 300);
        add(&stats, times[count - 1]);
        for (int i = 0; i < AVERAGES && count >= AVERAGE_SPANS[i]; i++) {
            assert_int_equal(stats.average[i], average_by_sorting(times + count - AVERAGE_SPANS[i],
                                                                  AVERAGE_SPANS[i], TRIMS[i]));
            spoilt += stats.average[i] == DNF_TIME;
        }
    }
    assert_between(spoilt, 1, 3 * ATTEMPTS);
}

TEST(a_summary_has_only_the_figures_that_exist) {
    static Stats stats;
    Text text = {0};
    stats_add_dnf(&stats);
    stats_write(&stats, &text);
    assert_string_equal(text.data, "Solves          0 (0 counted)\nGiven up (DNF)  1\n");
    add(&stats, 500);
    stats_write(&stats, &text);
    assert_contains(text.data, "Moves a second  4.00\n");
    assert_int_equal(stats.average[0], 0);
    text_free(&text);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twelve_times_give_the_worked_averages),
        cmocka_unit_test(running_averages_equal_sorting_afresh_and_a_dnf_is_the_worst_time),
        cmocka_unit_test(a_summary_has_only_the_figures_that_exist),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
