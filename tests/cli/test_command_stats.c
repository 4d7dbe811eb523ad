#include "../support/output.h"
#include "../support/shell.h"

TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished) {
    enum { SIZE = 2, FINISHED = 19, SPLITS = 23 };
    shell_line("fifteen import tests/data/version-3");
    const char *csv = shell_output("fifteen stats --csv --all");
    int dnfs = 0;
    for (int number = 2; number <= count_lines(csv); number++) {
        const char *row = nth_line(csv, number);
        if (strcmp(nth_field(row, ',', FINISHED), "no") != 0)
            continue;
        assert_string_equal(nth_field(row, ',', SIZE), "2x2");
        assert_string_equal(nth_field(row, ',', SPLITS), "");
        dnfs++;
    }
    assert_int_equal(dnfs, 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
