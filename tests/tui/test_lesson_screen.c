#include "../support/tmux.h"

#include "fifteen/learn/lessons.h"

#include <string.h>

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

TEST(the_invariant_can_be_watched_in_play) {
    start_game("");
    press("n Up");
    expect("Inversions 3");
    expect("Total 6, even");
    resize(40, 12);
    expect("row 3 is 6, even");
}

static void open_lesson(const char *number, const char *words) {
    start_game("");
    press(message("t %s", number).text);
    expect(words);
}

// No page needs scrolling at 80x24.
static void turn_page(const char *words) {
    assert_lacks(screen_text(false), "PgDn");
    press("Enter");
    expect(words);
}

TEST(the_story_lets_you_try_for_the_prize) {
    open_lesson("1", "Chapman");
    turn_page("$1,000");
    turn_page("His money was safe");
    type_moves("ULDLURRDLLURDR");
    expect("14 and 15 are home");
    turn_page("• The invariant");
}

TEST(the_invariant_lesson_updates_as_you_move) {
    open_lesson("2", "Total 4, even");
    press("a");
    expect("still no inversions");
    turn_page("Now move up or down");
    press("Up");
    expect("Total 6, even");
    turn_page("Total 5, odd");
    press("Up");
    expect("Blank's row 3");
    expect(", odd");
    turn_page("odd width");
    turn_page("• The 2x2");
}

TEST(laps_of_the_2x2_make_three_orders) {
    open_lesson("3", "Missing 312 231 132 213 321");
    type_moves("ULDRULDR");
    expect("Made 123 312 231");
    expect("Missing 132 213 321");
    expect("never appear");
    turn_page("Made 213");
    type_moves("ULDRULDR");
    expect("Made 132 213 321");
    press("BSpace");
    expect("smallest board");
}

TEST(the_excursion_rotates_three_tiles) {
    open_lesson("4", "excursion");
    type_moves("LLUURULDDDRR");
    expect("7, 3 and 2 have rotated");
    turn_page("2 swaps + blank's distance 0: even");
    press("a");
    expect("0 swaps");
    expect("undoes it");
    turn_page("Every move is itself");
    turn_page("chessboard");
    turn_page("10,461,394,944,000");
    turn_page("• Quiz");
}

TEST(the_quiz_shows_the_working_and_keeps_score) {
    open_lesson("5", "Score: 0 of 0");
    for (int asked = 1, right = 0; asked <= 6; asked++) {
        bool says_solvable = asked % 2;
        press(says_solvable ? "y" : "n");
        expect("Counts:");
        expect(message("of %d", asked).text);
        right += says_solvable == (strstr(screen_text(false), "It is solvable") != NULL);
        expect(message("Score: %d of %d", right, asked).text);
        turn_page("tiles were dropped in");
    }
    press("y p");
    expect("Moves 0");
}

TEST(every_page_of_the_lessons_on_solving_fits_the_window) {
    start_game("");
    press("t");
    for (const Lesson *lesson = SOLVING_LESSONS; lesson < SOLVING_LESSONS + SOLVING_LESSON_COUNT;
         lesson++) {
        expect(message("• %s", lesson->title).text);
        press("Enter");
        for (int page = 1; page <= lesson->page_count; page++) {
            expect(lesson->page_count > 1
                       ? message("%s %d/%d", lesson->title, page, lesson->page_count).text
                       : "Enter skip");
            assert_lacks(screen_text(false), "PgDn");
            press("Enter");
        }
    }
    expect("• Drills");
    press("Enter Up Up Up Up Enter");
    expect("Your moves 0");
    press("a");
    expect("r lets you try it");
}

TEST(the_menu_marks_a_lesson_that_is_done_and_opens_on_the_next) {
    start_game("");
    press("t Enter Enter Enter");
    expect("Carry 2");
    press("-N 14 Tab");
    expect("1 and 2 are home");
    quit_game();
    start_game("");
    press("t");
    expect("One tile done • The end of a row");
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

TEST(the_characters_can_be_kept_to_ascii) {
    shell_line("mkdir -p ~/.config/fifteen; echo characters ascii > " SETTINGS_FILE);
    start_game("--seed 7");
    expect("Par 59");
    press("g");
    expect("Press");
    for (const char *at = screen_text(false); *at; at++)
        assert_true(*at > 0);
}

TEST(a_digit_after_the_verdict_on_one_line_starts_a_new_layout) {
    start_game("");
    check_layout("loyd");
    type("1 2/3 0\r");
    expect("It is solved already");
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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_checker_takes_rows_one_at_a_time),
        SCREEN_TEST(the_grid_fills_in_as_you_type),
        SCREEN_TEST(a_mistake_is_named_and_the_text_kept_for_mending),
        SCREEN_TEST(editing_goes_by_characters_and_not_bytes),
        SCREEN_TEST(a_pasted_table_or_screen_is_read),
        SCREEN_TEST(an_unsolvable_layout_can_be_played_or_mended),
        SCREEN_TEST(both_tests_can_be_stepped_through_on_the_board_in_play),
        SCREEN_TEST(the_invariant_can_be_watched_in_play),
        SCREEN_TEST(the_story_lets_you_try_for_the_prize),
        SCREEN_TEST(the_invariant_lesson_updates_as_you_move),
        SCREEN_TEST(laps_of_the_2x2_make_three_orders),
        SCREEN_TEST(the_excursion_rotates_three_tiles),
        SCREEN_TEST(the_quiz_shows_the_working_and_keeps_score),
        SCREEN_TEST(every_page_of_the_lessons_on_solving_fits_the_window),
        SCREEN_TEST(the_menu_marks_a_lesson_that_is_done_and_opens_on_the_next),
        SCREEN_TEST(a_puzzle_on_the_desk_gets_tiles_in_groups),
        SCREEN_TEST(the_verdict_offers_the_guide),
        SCREEN_TEST(the_checker_waits_for_the_whole_of_the_size_in_play),
        SCREEN_TEST(keys_typed_ahead_do_nothing_to_a_verdict),
        SCREEN_TEST(a_row_typed_after_the_verdict_goes_back_to_the_checker),
        SCREEN_TEST(the_help_has_checking_first_and_only_the_keys_that_work),
        SCREEN_TEST(a_screen_of_large_tiles_is_read_even_if_the_terminal_cannot_conceal_text),
        SCREEN_TEST(the_characters_can_be_kept_to_ascii),
        SCREEN_TEST(a_digit_after_the_verdict_on_one_line_starts_a_new_layout),
        SCREEN_TEST(ctrl_n_starts_a_row_and_f1_opens_the_help_even_in_the_checker),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
