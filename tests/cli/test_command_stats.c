#include "../support/shell.h"

TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished) {
    assert_prints("fifteen import tests/data/version-3 > /dev/null; fifteen stats --csv --all | "
                  "awk -F, '$19 == \"no\" { print $2, split($23, splits, \" \") }'",
                  0, "2x2 0\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
