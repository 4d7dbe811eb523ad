#include "../support/check.h"

#include "fifteen/board/goal.h"

TEST(a_move_takes_the_blank_one_cell_and_a_wall_stops_it) {
    Board board = goal_standard((Size){3, 2});
    assert_false(board_move(&board, RIGHT));
    assert_false(board_move(&board, DOWN));
    assert_true(board_move(&board, UP));
    assert_false(board_move(&board, UP));
    assert_false(board_move(&board, RIGHT)); // and not round to the next row
    assert_layout(&board, "1 2 0/4 5 3");
}

TEST(only_cells_in_line_with_the_blank_can_slide) {
    Board board = goal_standard(DEFAULT_SIZE);
    Direction direction = DOWN;
    assert_int_equal(board_line_to(&board, 12, &direction), 3);
    assert_int_equal(direction, LEFT);
    assert_int_equal(board_line_to(&board, 7, &direction), 2);
    assert_int_equal(direction, UP);
    assert_int_equal(board_line_to(&board, 10, &direction), 0);
    assert_int_equal(board_line_to(&board, 15, &direction), 0);
}

TEST(sizes_are_width_first_and_two_to_ten) {
    static const char *const WRONG[] = {"",     "4",    "4x",    "x4",          "1x4",
                                        "4x11", "4x4x", "4 x 4", "4294967300x4"};
    Size size;
    assert_true(size_read("10X2", &size));
    assert_true(size_equal(size, (Size){10, 2}));
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(size_read(WRONG[i], &size));
}

TEST(moves_that_are_all_possible_are_applied) {
    Board board = board_of("1 2/0 3");
    Moves moves = moves_of("UR");
    assert_true(moves_apply(&moves, NOTATION_BLANK, &board, &NO_MESSAGE));
    assert_layout(&board, "2 0/1 3");
    moves_free(&moves);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_takes_the_blank_one_cell_and_a_wall_stops_it),
        cmocka_unit_test(only_cells_in_line_with_the_blank_can_slide),
        cmocka_unit_test(sizes_are_width_first_and_two_to_ten),
        cmocka_unit_test(moves_that_are_all_possible_are_applied),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
