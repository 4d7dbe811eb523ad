#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

TEST(a_marathon_plays_the_boards_that_scramble_prints_and_has_its_own_records) {
    const char *solutions =
        shell_output("fifteen scramble --size 3x3 --seed 5 --count 3 | fifteen solve --batch");
    Text moves = {0};
    for (int board = 1; board <= 3; board++)
        text_add(&moves, "%s\n", nth_field(nth_line(solutions, board), ' ', 2));
    write_file("~/moves", keep_text(moves));
    assert_contains(shell_output("fifteen --plain --size 3x3 --seed 5 --marathon 3 < ~/moves"),
                    "Board 3x3 marathon of 3, board 3 of 3.");
    assert_starts_with(shell_output("fifteen stats"), "3x3 marathon of 3\nSolves          1 ");
    assert_contains(shell_output("fifteen stats --csv"), ",3x3 marathon of 3,2,");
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
