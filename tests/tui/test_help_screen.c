#include "../support/tmux.h"

TEST(the_help_has_checking_first_and_only_the_keys_that_work) {
    start_game("");
    press("'?'");
    expect("c check a layout");
    press("'?' t 1 '?'");
    expect("choose this, or go on");
    assert_lacks(screen_text(false), "quiz");
    assert_lacks(screen_text(false), "PgDn");
    assert_lacks(screen_text(false), "go back a page");
}

TEST(the_help_is_whole_at_80x24_and_scrolls_when_small) {
    start_game("");
    press("'?'");
    expect("back in order");
    assert_lacks(screen_text(false), "share");
    press("Tab");
    expect("q quit; the game is kept");
    expect("f F share this puzzle");
    resize(40, 12);
    expect("PgDn for more");
    press("NPage NPage NPage NPage NPage NPage NPage");
    expect("the game is kept");
    press("Escape");
    expect_board(SOLVED);
}

TEST(a_page_that_is_too_long_scrolls_both_ways) {
    open_window(40, 12);
    start_game("");
    press("F1");
    expect("PgDn for more");
    press("NPage");
    expect_gone("Slide tiles into");
    press("PPage");
    expect("Slide tiles into");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_help_has_checking_first_and_only_the_keys_that_work),
        SCREEN_TEST(the_help_is_whole_at_80x24_and_scrolls_when_small),
        SCREEN_TEST(a_page_that_is_too_long_scrolls_both_ways),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
