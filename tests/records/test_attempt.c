#include "../support/check.h"

#include "fifteen/records/attempt.h"

// Makes `slides` runs of `length` moves each, with `gap` milliseconds from one run to the next,
// and `stall` more before the second.
static bool is_burst(int slides, int length, unsigned gap, unsigned stall) {
    Attempt attempt = {.elapsed = (int64_t)(slides - 1) * gap + stall};
    for (int i = 0; i < slides * length; i++)
        attempt_add(&attempt, (Event){EVENT_MOVE, i / length % 2 ? LEFT : RIGHT,
                                      ((i > 0 && i % length == 0) * gap + (i == length) * stall) &
                                          EVENT_DELAY_MAX});
    bool result = attempt_count(&attempt).is_burst;
    attempt_free(&attempt);
    return result;
}

TEST(a_slide_takes_30_milliseconds_and_a_stall_pays_for_the_keys_after_it) {
    assert_true(is_burst(100, 1, 29, 0));
    assert_false(is_burst(100, 3, 30, 0));
    assert_false(is_burst(21, 1, 0, 2000));
    assert_true(is_burst(21, 1, 0, 500));
    assert_true(is_burst(3, 1, 1, 0));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_takes_30_milliseconds_and_a_stall_pays_for_the_keys_after_it),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
