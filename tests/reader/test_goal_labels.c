// Which words of a text give its goal, and which are only text.
#include "../support/readings.h"

TEST(a_goal_may_be_named_in_plain_words) {
    static const Case CASES[] = {
        {"1 2 3/4 0 6/7 5 8 to the spiral", "1 2 3/4 0 6/7 5 8 to spiral"},
        {"1 2 3/4 0 6/7 5 8\nGoal: the snake", "1 2 3/4 0 6/7 5 8 to snake"},
        {"1 2 3/4 0 6/7 5 8\nGoal: blank first", "1 2 3/4 0 6/7 5 8 to blank-first"},
        {"1 2 0 3 ⇒ 1 2 3 0", "1 2/0 3 to standard"},
    };
    assert_cases(as_layout, CASES);
}

TEST(a_title_or_a_comment_gives_no_goal) {
    static const Case CASES[] = {
        {"The end\n1 2 3\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8 (\"The end\" is skipped as text)"},
        {"1 2 3\n4 0 6\n7 5 8\n# goal: be quick", "1 2 3/4 0 6/7 5 8"},
        {"1 2/0 3\n# tries: 2", "1 2/0 3"},
        {"My goal today\n1 2 3\n4 0 6\n7 5 8\nA snake in the grass",
         "1 2 3/4 0 6/7 5 8 (\"My goal today\" is skipped as text)"},
        {"Nodes from the goal: 12\n1 2 3\n4 0 6\n7 5 8",
         "1 2 3/4 0 6/7 5 8 (\"Nodes from the\" is skipped as text)"},
    };
    assert_cases(as_layout, CASES);
}

TEST(a_goal_that_is_unclear_is_refused) {
    static const Case CASES[] = {
        {"1 2 3/4 0 6/7 5 8\nGoal: spiral\nGoal: snake",
         "line 3: \"snake\" is a second goal: take one of them out"},
        {"1 2 3/4 0 6/7 5 8\nblank first",
         "line 2: \"blank\" may name the goal: write Goal: before it, or take it out"},
        {"Spiral\n1 2 3/4 0 6/7 5 8",
         "line 1: \"Spiral\" may name the goal: write Goal: before it, or take it out"},
        {"1 2 3/4 0 6/7 5 8 to 1 2", "in the goal, a 3x3 board takes 9 numbers, not 2"},
        {"Goal: solve this\n1 2 3\n4 0 6\n7 5 8",
         "line 1: no goal follows \"Goal\": give a layout, or standard, blank-first, spiral or "
         "snake"},
        {"The goal is to solve\n1 2 3\n4 0 6\n7 5 8",
         "line 1: no goal follows \"goal is\": give a layout, or standard, blank-first, spiral or "
         "snake"},
        {"Start: 1 2/0 3\nGoal: 1 2 3/4 5 6/7 8 0",
         "line 2: this is a 3x3 board, but the other is 2x2"},
        {"1 2 3/4 0 6/7 5 8 to\nmy other one, with 1 2",
         "line 1: no goal follows \"to\": give a layout, or standard, blank-first, spiral or "
         "snake"},
    };
    assert_cases(as_layout, CASES);
}

TEST(a_second_board_must_be_there_to_be_the_goal) {
    static const Case CASES[] = {
        {"1 2 3/4 0 6/7 5 8", "--goal second takes two layouts, but there is only one"},
    };
    assert_cases(as_two_layouts, CASES);
}

TEST(a_goal_in_a_comment_or_beside_another_is_not_passed_over) {
    static const Case CASES[] = {
        {"1 2/0 3\n# goal state: 0 1/3 2", "1 2/0 3 to 0 1/3 2"},
        {"1 2/0 3\n# goal:\n# 0 1\n# 3 2", "line 2: no goal follows \"goal\": give a layout, or "
                                           "standard, blank-first, spiral or snake"},
        {"Start: 1 2/0 3\nGoal: 0 1/3 2\nGoal: spiral",
         "line 3: \"spiral\" is a second goal: take one of them out"},
        {"Start: 1 2/0 3\nGoal: 1 2/3 0\nGoal: standard", "1 2/0 3 to standard"},
    };
    assert_cases(as_layout, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_may_be_named_in_plain_words),
        cmocka_unit_test(a_title_or_a_comment_gives_no_goal),
        cmocka_unit_test(a_goal_that_is_unclear_is_refused),
        cmocka_unit_test(a_second_board_must_be_there_to_be_the_goal),
        cmocka_unit_test(a_goal_in_a_comment_or_beside_another_is_not_passed_over),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
