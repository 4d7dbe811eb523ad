#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/board/stage.h"

TEST(the_stages_have_their_names) {
    static const char *const NAMES[] = {"top row", "second row", "9 and 13", "10 and 14",
                                        "last three"};
    Board goal = goal_standard(DEFAULT_SIZE);
    GoalMap map = goal_map_for(&goal);
    assert_int_equal(stage_count(DEFAULT_SIZE), COUNT_OF(NAMES));
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(stage_name(&map, i).text, NAMES[i]);
}

TEST(by_fringe_an_inner_column_has_its_number) {
    Board goal = goal_standard((Size){5, 5});
    GoalMap map = goal_map_for(&goal);
    map.order = BY_FRINGE;
    assert_string_equal(stage_name(&map, 1).text, "left column");
    assert_string_equal(stage_name(&map, 3).text, "column 2");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stages_have_their_names),
        cmocka_unit_test(by_fringe_an_inner_column_has_its_number),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
