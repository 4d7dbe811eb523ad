#include "../support/shell.h"

TEST(solve_prints_the_length_and_the_moves) {
    assert_prints("fifteen solve '1 2 3/0 4 5'", 0, "2 RR\n");
    assert_prints("fifteen solve '1 2 3/0 4 5' --notation tile --threads 3", 0, "2 LL\n");
    assert_prints("fifteen solve solved", 0, "0\n");
    assert_prints("fifteen solve '1 0/2 3' --goal blank-first", 0, "1 L\n");
    assert_prints("printf 'solved\\nloyd\\n?\\n1 2 0 3' | fifteen solve --batch", 2,
                  "0\nunsolvable\ninvalid\n1 R\n");
    assert_prints(
        "fifteen solve loyd", 1,
        "unsolvable: 1 inversion + blank in row 4 = 5, which is odd, but on 4x4 it must be even\n");
    assert_prints("fifteen solve 2 8 3/1 6 4/7 0 5 --goal '1 2 3/8 0 4/7 6 5'", 0, "5 UULDR\n");
    assert_prints("fifteen solve 2 8 3/1 6 4/7 0 5 --goal snail", 0, "5 UULDR\n");
}

TEST(guided_solutions_list_their_stages) {
    assert_prints(
        "fifteen solve --method guided '1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15'", 0,
        "4 DRRR\ntop row: 0\nsecond row: 0\n9 and 13: 2 DR\n10 and 14: 1 R\nlast three: 1 R\n");
    assert_contains(shell("fifteen solve --method guided loyd").out, "12 and 15 are swapped");
    Run run = shell("fifteen solve --method guided loyd --goal blank-first");
    assert_contains(run.out, "\nbottom row: ");
    assert_contains(run.out, "\n3 and 7: ");
}

TEST(the_hand_method_lists_its_steps) {
    assert_prints(
        "fifteen solve --method hand '1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12' | tail -n +2", 0,
        "10 and 14 are the wrong way round, so a simple loop: 4 LURD\n"
        "a figure of eight: 8 URDLULDR\n"
        "a second figure of eight, 14 home, 10 home: 8 RULDLURD\n"
        "turn the last three, 11 home, 12 home, 15 home: 3 URD\n");
    Run run = shell("fifteen solve --method hand loyd");
    assert_contains(run.out, "\nThis is as far as it goes: 12 and 15 are swapped");
    assert_int_equal(run.status, 1);
}

TEST(a_note_says_when_a_solution_is_not_proven_shortest) {
    Run run = shell("board=$(fifteen scramble --size 7x5); fifteen solve \"$board\" | cut -d' ' "
                    "-f2 | fifteen apply \"$board\" - | fifteen solve");
    assert_string_equal(run.out, "0\n");
    assert_contains(run.err, "not proven shortest");
    assert_string_equal(
        shell("fifteen scramble --size 9x9 --moves 24 | fifteen solve --method optimal").err, "");
}

TEST(a_time_limit_gives_an_unproven_solution) {
    Run run = shell("fifteen solve --time-limit 0.5 " SLOW_BOARD
                    " | cut -d' ' -f2 | fifteen apply " SLOW_BOARD " -");
    assert_string_equal(run.out, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0\n");
    assert_contains(run.err, "unproven");
    run = shell("fifteen solve --time-limit 1000 1 2 0 3");
    assert_string_equal(run.out, "1 R\n");
    assert_string_equal(run.err, "");
}

TEST(without_memory_for_the_tables_a_good_board_still_gets_a_solution) {
    if (!can_limit_memory())
        skip();
    for (int is_limited = 0; is_limited < 2; is_limited++) {
        Run run = shell("board=$(fifteen scramble --seed 7); echo \"$board\" | (ulimit -d 4000; "
                        "fifteen solve --batch %s) | fifteen apply \"$board\" -",
                        is_limited ? "--time-limit 60" : "");
        assert_string_equal(run.out, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0\n");
        assert_contains(run.err, "out of memory for a proof");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(solve_prints_the_length_and_the_moves),
        SCRATCH_TEST(guided_solutions_list_their_stages),
        SCRATCH_TEST(the_hand_method_lists_its_steps),
        SCRATCH_TEST(a_note_says_when_a_solution_is_not_proven_shortest),
        SCRATCH_TEST(a_time_limit_gives_an_unproven_solution),
        SCRATCH_TEST(without_memory_for_the_tables_a_good_board_still_gets_a_solution),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
