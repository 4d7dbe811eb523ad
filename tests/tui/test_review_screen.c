#include "../support/tmux.h"

TEST(a_review_finds_the_wasted_move_and_plays_on_from_it) {
    start_game("'1 2 3/4 5 6/0 7 8'");
    type_moves("RUDR");
    expect("Solved");
    press("v");
    expect("4 moves = 2 needed + 1 wasted + 1 to make up");
    expect("Closer");
    press("n");
    expect("Move 2 of 4");
    expect("You: slide 5 down");
    expect("Wasted");
    expect("Better: slide 8 left");
    press("Tab");
    expect("█");
    press("Space");
    expect("After 4 moves");
    press("N Enter");
    expect_board("1 2 3/4 5 6/7 0 8");
    expect("Moves 1");
    expect("retry");
}

TEST(a_large_board_is_judged_too) {
    start_game("'1 2 3 4 5/6 7 0 8 9'");
    type("llv");
    expect("2 moves = 2 needed");
    press("Right");
    expect("You: slide 9 left");
}

TEST(the_weakest_stage_leads_to_its_drill) {
    start_game("'1 2 3/4 5 6/0 7 8'");
    type_moves("UDRR");
    press("v");
    expect("Weakest: 4 and 7. d drills it");
    press("d");
    expect("Your moves 0");
    expect("1 2 3");
}

TEST(a_solve_from_elsewhere_is_reviewed_from_the_checker_or_the_command_line) {
    open_window(80, 24);
    start("exec fifteen review --open '1 2 3/4 5 6/0 7 8' RUDR");
    expect("4 moves = 2 needed + 1 wasted");
    press("Escape");
    expect("scrambles the tiles");
    press("c");
    paste("1 2 3/4 5 6/0 7 8\nL2\n");
    expect("Enter reviews them");
    press("Enter");
    expect("2 moves = 2 needed");
}

TEST(a_dnf_and_the_last_solve_can_be_reviewed) {
    shell_line("mkdir -p " STATE " && cp tests/data/version-3/history-v3 " STATE);
    start_game("--size 3x3 --relay");
    expect("board 1 of 2 3x3 relay");
    press("v");
    expect("23 moves = 23 needed");
    press("Escape");
    expect("board 1 of 2");
    press("R Enter");
    expect("2 still to go");
}

TEST(each_board_of_a_race_is_reviewed_and_can_be_copied) {
    start_game("--size 3x3 --relay --seed 1");
    press("-N 60 Tab");
    expect("board 2 of 2");
    press("-N 9 Tab");
    expect("Solved");
    press("v");
    expect("Review board 2 of 2 2x2");
    press("Up");
    expect("board 1 of 2 3x3");
    press("f");
    expect("# 0:");
}

TEST(a_solve_with_no_weak_stage_has_no_drill) {
    start_game("review --open '1 2 3/4 5 6/7 0 8' R");
    press("d");
    expect("d does nothing just now");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_review_finds_the_wasted_move_and_plays_on_from_it),
        SCREEN_TEST(a_large_board_is_judged_too),
        SCREEN_TEST(the_weakest_stage_leads_to_its_drill),
        SCREEN_TEST(a_solve_from_elsewhere_is_reviewed_from_the_checker_or_the_command_line),
        SCREEN_TEST(a_dnf_and_the_last_solve_can_be_reviewed),
        SCREEN_TEST(each_board_of_a_race_is_reviewed_and_can_be_copied),
        SCREEN_TEST(a_solve_with_no_weak_stage_has_no_drill),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
