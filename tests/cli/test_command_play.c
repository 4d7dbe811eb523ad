#include "../support/shell.h"

TEST(a_marathon_plays_the_boards_that_scramble_prints_and_has_its_own_records) {
    const char *out =
        shell(
            "fifteen scramble --size 3x3 --seed 5 --count 3 | fifteen solve --batch | cut -d' ' "
            "-f2 | "
            "fifteen --plain --size 3x3 --seed 5 --marathon 3; fifteen stats; fifteen stats --csv")
            .out;
    assert_contains(out, "Board 3x3 marathon of 3, board 3 of 3.");
    assert_contains(out, "\n3x3 marathon of 3\nSolves          1 ");
    assert_contains(out, ",3x3 marathon of 3,2,");
    assert_refuses("fifteen --relay --size 4x3", "square size");
    assert_refuses("fifteen --marathon 2 loyd", "a layout or --marathon");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_marathon_plays_the_boards_that_scramble_prints_and_has_its_own_records),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
