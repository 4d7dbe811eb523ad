#include "../support/tmux.h"

TEST(everything_is_reached_from_the_menu_with_arrows_and_enter) {
    start_game("");
    expect("New to it?");
    press("m");
    expect("Size 4x4 z");
    press("Down Down Down Enter Left Up Enter");
    expect_board("1 2 3/4 5 6/7 8 0");
    press("m Up Up Up Enter Down Down Right");
    expect("Letter keys wasd");
    press("Escape");
    expect("Space scrambles");
    type("waas");
    expect_board("1 2 3/7 4 5/0 8 6");
    quit_game();
    start_game("");
    type("d");
    expect_board("1 2 3/7 4 5/8 0 6");
}

TEST(a_menu_that_is_cut_says_how_much_more_there_is) {
    open_window(40, 16);
    start_game("");
    press("m");
    expect("Settings , ↓ 2 more");
    press("Up");
    expect("Quit q ↑ 2 more");
}

TEST(the_menu_shows_that_the_daily_puzzle_is_done) {
    start_game("--daily --size 2x2");
    press("a");
    expect("Solved");
    press("m Down");
    expect("Daily puzzle done");
    expect("Your streak is 1 day");
}

TEST(the_race_menu_opens_on_the_race_that_is_being_played) {
    start_game("--size 3x3 --marathon 10");
    press("m Down Down Down Down Down Down Enter");
    expect("• Marathon of 10");
}

TEST(a_choice_from_the_menu_does_not_ask_first) {
    start_game("--size 3x3 --seed 1");
    type_moves("UD");
    press("m Down Down Enter");
    expect("Restart");
    press("r");
    expect("retry");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(everything_is_reached_from_the_menu_with_arrows_and_enter),
        SCREEN_TEST(a_menu_that_is_cut_says_how_much_more_there_is),
        SCREEN_TEST(the_menu_shows_that_the_daily_puzzle_is_done),
        SCREEN_TEST(the_race_menu_opens_on_the_race_that_is_being_played),
        SCREEN_TEST(a_choice_from_the_menu_does_not_ask_first),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
