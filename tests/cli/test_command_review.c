#include "../support/output.h"
#include "../support/shell.h"

#define BOARD "'1 2 3/4 5 6/0 7 8'"

TEST(a_review_names_each_stage_and_each_mistake) {
    assert_prints("fifteen review " BOARD " RUDR", 0,
                  "4 moves, 4 slides, par 2, by rows\n"
                  "top row: 0 moves, fewest 0\n"
                  "4 and 7: 1 move, fewest 1\n"
                  "last three: 3 moves, fewest 1, weakest\n"
                  "move 2: slide 5 down (U); better: slide 8 left (R)\n"
                  "in all: 4 moves = 2 needed + 1 wasted + 1 to make up for them\n");
    Run run = shell("fifteen review " BOARD " RU");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "not solved");
    run = shell("fifteen review loyd U");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "unsolvable: 1 inversion");
    assert_refuses("fifteen review " BOARD, "a layout and then moves");
    assert_refuses("fifteen review " BOARD " RRRR", "impossible");
    assert_refuses("printf '1 2/0 3\\nRUDX\\n' | fifteen review -", "X");
    assert_refuses("printf '1 1/0 3\\nR\\n' | fifteen review -", "1 appears twice");
    assert_contains(shell("fifteen review " BOARD " LDUL").out,
                    "down (D); better: slide 8 left (L)");
    assert_refuses("fifteen review", "no solve to review yet");
    shell_line("echo rr | fifteen --plain " BOARD);
    assert_contains(shell("fifteen review").err, "this is your last solve (3x3, 20");
}

TEST(a_solve_is_read_in_either_notation_and_from_one_text) {
    static const char *const SCRIPTS[] = {
        "fifteen review " BOARD " L2",
        "fifteen review --notation tile " BOARD " LL",
        "printf 'Scramble: 1 2 3/4 5 6/0 7 8\\r\\nSolution: L2\\r\\nTime: 0.4\\r\\n' | fifteen "
        "review -",
        "printf '1 2 3\\n4 5 6\\n0 7 8\\n\\nR\\nR\\n' > ~/solve; fifteen review --file ~/solve",
        "printf '1 2 3\\n4 5 6\\n0 7 8\\nSolution: 7 8\\n' | fifteen review -",
        "printf '1 2 3/4 5 6/0 7 8\\n7 left 8 left\\n' | fifteen review -",
        "echo rr | fifteen --plain " BOARD " > /dev/null; fifteen review"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Run run = shell("%s", SCRIPTS[i]);
        assert_int_equal(run.status, 0);
        assert_starts_with(run.out, "2 moves, 1 slide, par 2");
    }
}

TEST(a_solution_alone_is_reviewed_on_the_board_that_it_solves) {
    Run run = shell("fifteen review --size 3x3 DR2");
    assert_contains(run.err, "these moves solve 1 2 3/0 5 6/4 7 8");
    assert_contains(run.out, "3 moves, 2 slides, par 3");
    assert_contains(shell("fifteen review --size 3x3 UL2").err, "solve 1 2 3/0 5 6/4 7 8");
    assert_contains(shell("fifteen review --size 3x3 D R2").err, "solve 1 2 3/0 5 6/4 7 8");
    assert_refuses("fifteen review --size 3x3 --notation blank UL2",
                   "cannot end at the goal of a 3x3");
    assert_refuses("fifteen review --size 3x3 R3", "cannot end at the goal");
    assert_refuses("fifteen review --size 3x3 LR", "back to it");
    assert_refuses("fifteen review DR2", "--size");
}

TEST(the_last_solve_is_the_whole_of_a_race) {
    shell_line("printf 'auto-solve\\nauto-solve\\n' | fifteen --plain --size 3x3 --relay --seed 1");
    const char *out = shell("fifteen review").out;
    assert_contains(out, "\ntop row: ");
    assert_contains(out, "for them\n\n");
}

TEST(a_timed_solve_has_its_pauses_before_its_mistakes) {
    shell_line(
        "mkdir -p " STATE
        "; printf 'fifteen history 4\\nsolve\\t1\\t1798182200\\t2\\ttyped\\t0\\t2700\\t-"
        "\\t1 2 3/4 5 6/0 7 8\\tstandard\\tRU100D2500R100\\t1798182197300\\t0\\t-\\t.\\n' > " STATE
        "/history-v4");
    assert_contains(shell("fifteen review").out, "\nlongest pauses: 2.5 s at move 3\nmove 2: ");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_review_names_each_stage_and_each_mistake),
        SCRATCH_TEST(a_solve_is_read_in_either_notation_and_from_one_text),
        SCRATCH_TEST(a_solution_alone_is_reviewed_on_the_board_that_it_solves),
        SCRATCH_TEST(the_last_solve_is_the_whole_of_a_race),
        SCRATCH_TEST(a_timed_solve_has_its_pauses_before_its_mistakes),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
