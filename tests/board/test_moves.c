#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/move_text.h"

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

TEST(an_excursion_rotates_three_tiles) {
    static const char *const FORMS[] = {"LLUURULDDDRR", "l2 u2, r u l d3 r2\r\n", "←←↑↑→↑←↓↓↓→→",
                                        "['L','L','U2','R','U','L','D3','R2']",
                                        "⬅️2⬆️2RULD3➡️2"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Board board = goal_standard(DEFAULT_SIZE);
        Moves moves = moves_of(FORMS[i]);
        assert_int_equal(moves_play(&moves, moves.count, &board), 12);
        assert_layout(&board, "1 7 2 4/5 6 3 8/9 10 11 12/13 14 15 0");
        moves_free(&moves);
    }
}

static Message refusal(const char *text, Notation notation) {
    Board board = goal_standard(DEFAULT_SIZE);
    Moves moves = {0};
    Message error;
    assert_false(moves_read(text, strlen(text), notation, &moves, &error) &&
                 moves_apply(&moves, notation, &board, &error));
    assert_true(goal_is_standard(&board));
    moves_free(&moves);
    return error;
}

TEST(wrong_move_text_names_the_place) {
    assert_contains(refusal("L2 X", NOTATION_BLANK).text, "\"X\" at move 3");
    assert_contains(refusal("L0", NOTATION_BLANK).text, "\"L0\" at move 1");
    assert_contains(refusal("L99999999999999999999", NOTATION_BLANK).text, "count from 1 to 9");
    assert_contains(refusal("L\033", NOTATION_BLANK).text, "\"\\x1b\"");
}

TEST(an_impossible_move_mentions_the_other_notation_only_if_that_works) {
    assert_contains(refusal("RRD", NOTATION_BLANK).text, "try --notation tile");
    assert_contains(refusal("LLU", NOTATION_TILE).text, "try --notation blank");
    assert_string_equal(refusal("LLLL", NOTATION_BLANK).text,
                        "move 4 (L) is impossible: the blank is at the left edge");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_takes_the_blank_one_cell_and_a_wall_stops_it),
        cmocka_unit_test(only_cells_in_line_with_the_blank_can_slide),
        cmocka_unit_test(sizes_are_width_first_and_two_to_ten),
        cmocka_unit_test(an_excursion_rotates_three_tiles),
        cmocka_unit_test(wrong_move_text_names_the_place),
        cmocka_unit_test(an_impossible_move_mentions_the_other_notation_only_if_that_works),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
