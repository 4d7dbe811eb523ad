#include "../support/check.h"

#include "fifteen/board/goal.h"

TEST(the_named_goals_are_those_of_the_textbooks) {
    static const struct {
        GoalKind kind;
        Size size;
        const char *layout;
    } KNOWN[] = {
        {GOAL_STANDARD, {3, 2}, "1 2 3/4 5 0"},
        {GOAL_BLANK_FIRST, {3, 2}, "0 1 2/3 4 5"},
        {GOAL_SPIRAL, {3, 3}, "1 2 3/8 0 4/7 6 5"},
        {GOAL_SPIRAL, {4, 4}, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"},
        {GOAL_SPIRAL, {2, 3}, "1 2/0 3/5 4"},
        {GOAL_SNAKE, {4, 4}, "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"},
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        Board goal = goal_named(KNOWN[i].kind, KNOWN[i].size);
        assert_layout(&goal, KNOWN[i].layout);
        assert_int_equal(goal.tiles[goal.blank], BLANK);
        assert_int_equal(goal_kind(&goal), KNOWN[i].kind);
    }
}

TEST(a_goal_keeps_its_name_at_another_size) {
    Board spiral = goal_named(GOAL_SPIRAL, DEFAULT_SIZE);
    Board custom = board_of("loyd");
    Board smaller = goal_resized(&spiral, (Size){3, 3});
    assert_string_equal(goal_write(&smaller).text, "spiral");
    assert_string_equal(goal_write(&custom).text, LAYOUT_EXAMPLE);
    smaller = goal_resized(&custom, (Size){3, 3});
    assert_true(goal_is_standard(&smaller));
}

TEST(two_goals_have_a_second_name) {
    assert_int_equal(goal_kind_named("Solved"), GOAL_STANDARD);
    assert_int_equal(goal_kind_named("snail"), GOAL_SPIRAL);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_named_goals_are_those_of_the_textbooks),
        cmocka_unit_test(a_goal_keeps_its_name_at_another_size),
        cmocka_unit_test(two_goals_have_a_second_name),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
