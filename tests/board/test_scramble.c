#include "../support/check.h"
#include "../support/reference.h"

#include "fifteen/board/goal.h"

static Moves way;

static void assert_chi_square_below(const int *counts, int cells, double expected, double limit) {
    double sum = 0;
    for (int i = 0; i < cells; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    print_message("chi-square %.1f\n", sum);
    if (sum >= limit)
        stop_test("chi-square is %.1f, which is not below %.1f", sum, limit);
}

TEST(the_generator_is_splitmix64) {
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

// These boards are a promise: they may never change.
TEST(a_seed_gives_the_same_board_in_every_release) {
    Board board = scrambled(DEFAULT_SIZE, SCRAMBLE_FULL, &(Random){7}, &way);
    assert_layout(&board, "15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
    board = scrambled((Size){5, 3}, SCRAMBLE_FULL, &(Random){UINT64_MAX}, &way);
    assert_layout(&board, "5 4 3 2 7/8 1 10 9 14/12 11 6 0 13");
    board = scrambled(DEFAULT_SIZE, 10, &(Random){20261225}, &way);
    assert_layout(&board, "1 2 3 4/6 7 8 12/5 10 0 11/9 13 14 15");
}

static void assert_moves_lead_to_the_board(Size size, int length, Random *random) {
    Board board = scrambled(size, length, random, &way);
    Board solved = goal_standard(size);
    if (length != SCRAMBLE_FULL)
        assert_int_equal(way.count, length);
    assert_leads_to(&solved, &way, &board);
    for (int i = 1; i < way.count; i++)
        assert_int_not_equal(way.steps[i], direction_opposite(way.steps[i - 1]));
}

TEST(the_moves_lead_to_the_board_on_every_size) {
    static const int LENGTHS[] = {SCRAMBLE_FULL, 25};
    Random random = {3};
    for (int i = 0; i < COUNT_OF(LENGTHS); i++)
        for (int height = 2; height <= SIDE_MAX; height++)
            for (int width = 2; width <= SIDE_MAX; width++)
                assert_moves_lead_to_the_board((Size){width, height}, LENGTHS[i], &random);
}

TEST(a_scramble_is_never_solved) {
    static const struct {
        Size size;
        int length;
    } CASES[] = {{{3, 2}, 12}, {{2, 2}, SCRAMBLE_FULL}};
    Random random = {4};
    for (int round = 0; round < 1000; round++)
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            Board board = scrambled(CASES[i].size, CASES[i].length, &random, &way);
            if (goal_is_standard(&board))
                stop_test("a scramble of %s is solved", size_write(board.size).text);
        }
    Board board;
    Board goal = goal_standard((Size){2, 2});
    Message error;
    assert_false(scramble(&goal, 24, &random, &board, &way, &error));
}

TEST(all_359_unsolved_boards_of_3x2_are_equally_likely) {
    enum { EACH = 30 };
    int by_number[720] = {0};
    Random random = {5};
    for (int round = 0; round < 359 * EACH; round++) {
        Board board = scrambled((Size){3, 2}, SCRAMBLE_FULL, &random, &way);
        by_number[layout_number(&board)]++;
    }
    int counts[720];
    int seen = 0;
    for (int number = 0; number < 720; number++)
        if (by_number[number] > 0)
            counts[seen++] = by_number[number];
    assert_int_equal(seen, 359);
    assert_chi_square_below(counts, seen, EACH, 423); // the 1% point for 358 degrees of freedom
}

static double mean_distance(Size size, int rounds, int blanks[CELLS_MAX]) {
    Random random = {6};
    Board solved = goal_standard(size);
    int sum = 0;
    for (int round = 0; round < rounds; round++) {
        Board board = scrambled(size, SCRAMBLE_FULL, &random, &way);
        sum += board_distance(&board, &solved);
        blanks[board.blank]++;
    }
    print_message("mean distance on %dx%d: %.2f\n", size.width, size.height, (double)sum / rounds);
    return (double)sum / rounds;
}

TEST(on_4x4_the_blank_and_the_distance_are_those_of_a_uniform_draw) {
    int blanks[CELLS_MAX] = {0};
    assert_float_equal(mean_distance(DEFAULT_SIZE, 8000, blanks), 37.0, 0.15);
    assert_chi_square_below(blanks, 16, 500, 30.6); // the 1% point for 15 degrees of freedom
}

TEST(on_10x10_the_distance_is_within_one_percent_of_a_uniform_draw) {
    int blanks[CELLS_MAX] = {0};
    assert_float_equal(mean_distance((Size){10, 10}, 200, blanks), 651, 6.51);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(a_seed_gives_the_same_board_in_every_release),
        cmocka_unit_test(the_moves_lead_to_the_board_on_every_size),
        cmocka_unit_test(a_scramble_is_never_solved),
        cmocka_unit_test(all_359_unsolved_boards_of_3x2_are_equally_likely),
        cmocka_unit_test(on_4x4_the_blank_and_the_distance_are_those_of_a_uniform_draw),
        cmocka_unit_test(on_10x10_the_distance_is_within_one_percent_of_a_uniform_draw),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
