#include "../support/tmux.h"

TEST(an_unsolvable_layout_can_be_played_or_mended) {
    start_game("");
    play_layout("loyd");
    expect("unsolvable 4x4");
    expect_board(LAYOUT_EXAMPLE);
    check_layout("worksheet");
    expect("3 and 13");
    press("g");
    expect("blank-first goal");
    expect("It can be solved");
    press("g g g m");
    expect("3 and 13 have been swapped.");
    press("Escape");
    expect_board("3 10 11 6/5 7 4 8/1 12 14 9/13 15 2 0");
    expect_gone("unsolvable");
}

TEST(both_tests_can_be_stepped_through_on_the_board_in_play) {
    start_game("worksheet");
    press("e e");
    expect("Counts: 12 9 9 5 4 4 3 3 0 3 3 2 1 1");
    expect("Inversions 59");
    expect("Total 63, odd");
    press("Right Right Right Right");
    expect("After 6: 5 smaller tiles");
    expect("Sum so far: 35");
    press("e");
    expect("Swaps 11");
    press("Left");
    expect("Swap 11 of 11: swap 14 with 15");
}

TEST(a_puzzle_on_the_desk_gets_tiles_in_groups) {
    start_game("");
    check_layout("1 2 3/5 4 6/0 7 8");
    type("d");
    expect("4 and 5, and exchange");
    expect("Slide these tiles in turn:");
    press("Right");
    expect("Solved");
    press("Left Tab");
    expect("The hand method");
}

TEST(the_verdict_offers_the_guide) {
    start_game("");
    check_layout(SEED_7);
    expect("It needs 59 moves.");
    expect("G guide");
    press("G");
    expect("Bring 1 home.");
}

TEST(keys_typed_ahead_do_nothing_to_a_verdict) {
    start_game("--seed 7");
    type("cloyd\r\rgmq\r");
    expect("Enter play");
    expect("It cannot be solved.");
    expect("Swapping 14 and 15 mends it.");
    assert_lacks(screen_text(false), "blank-first");
    press("e");
    expect("Each is one inversion");
    press("Escape");
    expect("Type or paste");
    press("Escape");
    expect_board(SEED_7);
}

TEST(a_row_typed_after_the_verdict_goes_back_to_the_checker) {
    start_game("--size 3x2");
    type("c1 2 3\r4 5 0\r");
    expect("Enter play");
    type("6 7 8\r");
    expect("It can be solved");
    expect("3x3");
}

TEST(a_digit_after_the_verdict_on_one_line_starts_a_new_layout) {
    start_game("");
    check_layout("loyd");
    type("1 2/3 0\r");
    expect("It is solved already");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(an_unsolvable_layout_can_be_played_or_mended),
        SCREEN_TEST(both_tests_can_be_stepped_through_on_the_board_in_play),
        SCREEN_TEST(a_puzzle_on_the_desk_gets_tiles_in_groups),
        SCREEN_TEST(the_verdict_offers_the_guide),
        SCREEN_TEST(keys_typed_ahead_do_nothing_to_a_verdict),
        SCREEN_TEST(a_row_typed_after_the_verdict_goes_back_to_the_checker),
        SCREEN_TEST(a_digit_after_the_verdict_on_one_line_starts_a_new_layout),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
