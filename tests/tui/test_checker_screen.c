#include "../support/tmux.h"

TEST(the_checker_takes_rows_one_at_a_time) {
    start_game("");
    type("c5 1 7 3\r9 2 11 4\r13 6");
    expect("Enter next row");
    type(" _ 8\r10 14 15 12\r");
    expect("It can be solved");
    expect("Enter play");
    press("Enter");
    expect_board("5 1 7 3/9 2 11 4/13 6 0 8/10 14 15 12");
    expect("typed");
}

TEST(the_grid_fills_in_as_you_type) {
    start_game("");
    type("c07,09");
    expect("7 9");
}

TEST(a_mistake_is_named_and_the_text_kept_for_mending) {
    start_game("");
    type("c1 2 3 4/5 6 7 8/9 10 10 12/13 14 15 0\r");
    expect("10 appears twice and 11 is missing");
    press("-N 14 Left");
    press("BSpace 1 Home DC 1 End C-w 0 Enter");
    expect("It can be solved");
    press("Escape");
    expect("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    press("Escape");
    expect("Moves");
    press("c Up");
    expect("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
    press("C-u 2 Space 1 M-Enter 3 Space 0 Up C-a C-k 1 Space 2 Down Enter");
    expect("It can be solved");
}

TEST(editing_goes_by_characters_and_not_bytes) {
    start_game("");
    type("c1 2 é│3 0");
    press("-N 4 Left");
    press("BSpace DC End Enter");
    expect("Missing: 4-15");
}

TEST(a_pasted_table_or_screen_is_read) {
    start_game("--seed 7");
    expect("Par 59");
    Text screen = {0};
    text_add(&screen, "%s", screen_text(false));
    press("c");
    paste("The 14-15 puzzle:\n1\t2\t3\t4\n5\t6\t7\t8\n9\t10\t11\t12\n13\t15\t14\t\n");
    press("Enter");
    expect("It cannot be solved");
    press("Escape");
    expect("Type or paste");
    press("C-u");
    paste(text_string(&screen));
    text_free(&screen);
    press("Enter");
    expect("Enter play");
    press("Enter");
    expect("The clock starts"); // it is the board in play, so that game goes on
    expect_board(SEED_7);
}

TEST(the_checker_waits_for_the_whole_of_the_size_in_play) {
    start_game("");
    type("c1 2 3 0\r");
    expect("Missing: 4-15");
    type("4 5 6 7\r\r");
    expect("A 4x4 board needs more rows. If you mean 4x2");
    type("8 9 10 51");
    expect("Missing: 11-15");
    press("BSpace BSpace 1 1 Enter");
    type("12 13 14 15\r");
    expect("It cannot be solved");
    expect("4x4");
}

TEST(a_screen_of_large_tiles_is_read_even_if_the_terminal_cannot_conceal_text) {
    open_window(160, 50);
    start("TERM=screen-256color exec fifteen --seed 7");
    expect("Par 59");
    Text screen = {0};
    text_add(&screen, "%s", screen_text(false));
    assert_contains(screen.data, "██");
    press("c");
    paste(screen.data);
    text_free(&screen);
    press("Enter");
    expect("It can be solved");
}

TEST(ctrl_n_starts_a_row_and_f1_opens_the_help_even_in_the_checker) {
    start_game("--size 2x2");
    press("F1");
    expect("back in order");
    press("F1 c 1 Space 2 C-n 3 Space 0 C-n 4 Space 5 F1");
    expect("Ctrl-N start a row");
    press("Enter Enter");
    expect("Verdict 2x3");
}

TEST(the_last_text_is_offered_even_after_an_empty_one) {
    open_window(100, 24);
    start_game("");
    type("c1 2");
    expect("Missing");
    for (int visit = 0; visit < 2; visit++) {
        press("Escape");
        expect("? help");
        type("c");
        expect("↑ last text");
    }
    press("Up");
    expect("Missing");
}

TEST(pasted_rows_may_end_in_a_return_alone_and_a_paste_has_a_limit) {
    start_game("");
    type("c\033[200~1 2\r0 3\033[201~");
    expect("That is a whole 2x2 board");
    int rows[2];
    int column;
    locate("1 2", &rows[0], &column);
    locate("0 3", &rows[1], &column);
    assert_int_equal(rows[1], rows[0] + 1);
    Text flood = {0};
    text_add(&flood, "%*s", 2 * LAYOUT_BYTES_MAX, "");
    paste(text_string(&flood));
    text_free(&flood);
    press("Enter");
    expect("Too long");
}

TEST(a_bracket_that_is_typed_soon_after_escape_is_text) {
    start_game("");
    type("c");
    press("F1");
    expect("Help");
    press("Escape");
    expect("Type or paste");
    type("[1,2,0,3]");
    expect("[1,2,0,3]");
}

TEST(the_length_of_the_board_in_play_is_not_told_midway) {
    start_game("'1 2 3/4 5 6/0 7 8'");
    press("Up");
    expect("Par 2");
    check_layout("1 2 3/0 5 6/4 7 8");
    rest(300);
    assert_lacks(screen_text(false), "It needs");
    type("1 2 3/4 5 6/7 0 8\r");
    expect("It needs 1 move");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_checker_takes_rows_one_at_a_time),
        SCREEN_TEST(the_grid_fills_in_as_you_type),
        SCREEN_TEST(a_mistake_is_named_and_the_text_kept_for_mending),
        SCREEN_TEST(editing_goes_by_characters_and_not_bytes),
        SCREEN_TEST(a_pasted_table_or_screen_is_read),
        SCREEN_TEST(the_checker_waits_for_the_whole_of_the_size_in_play),
        SCREEN_TEST(a_screen_of_large_tiles_is_read_even_if_the_terminal_cannot_conceal_text),
        SCREEN_TEST(ctrl_n_starts_a_row_and_f1_opens_the_help_even_in_the_checker),
        SCREEN_TEST(the_last_text_is_offered_even_after_an_empty_one),
        SCREEN_TEST(pasted_rows_may_end_in_a_return_alone_and_a_paste_has_a_limit),
        SCREEN_TEST(a_bracket_that_is_typed_soon_after_escape_is_text),
        SCREEN_TEST(the_length_of_the_board_in_play_is_not_told_midway),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
