#include "../support/tmux.h"

#include "fifteen/learn/lessons.h"

#include <string.h>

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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_story_lets_you_try_for_the_prize),
        SCREEN_TEST(the_invariant_lesson_updates_as_you_move),
        SCREEN_TEST(laps_of_the_2x2_make_three_orders),
        SCREEN_TEST(the_excursion_rotates_three_tiles),
        SCREEN_TEST(the_quiz_shows_the_working_and_keeps_score),
        SCREEN_TEST(every_page_of_the_lessons_on_solving_fits_the_window),
        SCREEN_TEST(the_menu_marks_a_lesson_that_is_done_and_opens_on_the_next),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
