#include "../support/check.h"
#include "../support/reference.h"

#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <stdlib.h>

TEST(both_tests_agree_with_search_on_every_small_layout) {
    static const struct {
        int solvable, longest, mean_in_hundredths;
    } PUBLISHED[SMALL_SIZES] = {{12, 6, 300},      {360, 21, 1262},   {360, 21, 1262},
                                {20160, 36, 2268}, {20160, 36, 2268}, {181440, 31, 2197}};
    for (int i = 0; i < SMALL_SIZES; i++) {
        Board goal = goal_standard(SMALL_SIZE[i]);
        uint8_t *distances = distances_from(&goal);
        int solvable = 0;
        int longest = 0;
        int sum = 0;
        for (int number = 0; number < layout_count(goal.size); number++) {
            Board board = layout_numbered(goal.size, number);
            bool reached = distances[number] != UNREACHED;
            assert_int_equal(solvability_reachable(&board, &goal), reached);
            assert_int_equal(solvability_swaps(&board, &goal).reachable, reached);
            solvable += reached;
            longest = max_int(longest, reached ? distances[number] : 0);
            sum += reached ? distances[number] : 0;
        }
        free(distances);
        assert_int_equal(solvable, PUBLISHED[i].solvable);
        assert_int_equal(longest, PUBLISHED[i].longest);
        assert_int_equal((200 * sum / max_int(solvable, 1) + 1) / 2,
                         PUBLISHED[i].mean_in_hundredths);
    }
}

TEST(any_goal_agrees_with_search) {
    Random random = {1};
    for (int round = 0; round < 20; round++) {
        Board goal = scramble_by_dropping(SMALL_SIZE[1 + round % 2], &random);
        uint8_t *distances = distances_from(&goal);
        for (int number = 0; number < layout_count(goal.size); number++) {
            Board board = layout_numbered(goal.size, number);
            assert_int_equal(solvability_reachable(&board, &goal), distances[number] != UNREACHED);
        }
        free(distances);
    }
}

static void assert_tests_agree_and_a_mend_reverses_them(Board board, Board goal) {
    Swaps swaps = solvability_swaps(&board, &goal);
    assert_int_equal(solvability_reachable(&board, &goal), swaps.reachable);
    Board mended = board;
    swap_apply(solvability_mend(&board, &goal), &mended);
    assert_int_not_equal(solvability_reachable(&mended, &goal), swaps.reachable);
    for (int i = 0; i < swaps.count; i++)
        swap_apply(swaps.swaps[i], &board);
    assert_layout(&board, board_write(&goal).text);
}

TEST(the_tests_agree_and_a_mend_reverses_them_on_every_size) {
    Random random = {2};
    for (int round = 0; round < 81 * 20; round++) {
        Size size = {2 + round % 9, 2 + round / 9 % 9};
        Board any_goal = scramble_by_dropping(size, &random);
        assert_tests_agree_and_a_mend_reverses_them(scramble_by_dropping(size, &random), any_goal);
        assert_tests_agree_and_a_mend_reverses_them(scramble_by_dropping(size, &random),
                                                    goal_standard(size));
    }
}

TEST(the_named_layouts_have_their_known_working) {
    static const struct {
        const char *name;
        int sum, total, swaps;
    } KNOWN[] = {{"solved", 0, 4, 0},
                 {"loyd", 1, 5, 1},
                 {"worksheet", 59, 63, 11},
                 {"1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", 0, 4, 1}};
    Board goal = goal_standard(DEFAULT_SIZE);
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        Board board = board_of(KNOWN[i].name);
        Inversions working = solvability_inversions(&board);
        assert_int_equal(working.sum, KNOWN[i].sum);
        assert_int_equal(working.row, 4);
        assert_int_equal(working.total, KNOWN[i].total);
        assert_int_equal(solvability_swaps(&board, &goal).count, KNOWN[i].swaps);
    }
    Board loyd = board_of("loyd");
    assert_string_equal(explain_swap(solvability_mend(&loyd, &goal)).text, "swap 14 with 15");
}

TEST(the_rule_follows_the_size) {
    static const struct {
        Size size;
        const char *reason;
    } RULES[] = {
        {{3, 3}, "0 inversions, which is even, and on 3x3 it must be even"},
        {{2, 3}, "0 inversions + blank in row 3 = 3, which is odd, and on 2x3 it must be odd"},
        {{4, 5}, "0 inversions + blank in row 5 = 5, which is odd, and on 4x5 it must be odd"}};
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Board solved = goal_standard(RULES[i].size);
        assert_string_equal(explain_reason(&solved, &solved).text, RULES[i].reason);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_tests_agree_with_search_on_every_small_layout),
        cmocka_unit_test(any_goal_agrees_with_search),
        cmocka_unit_test(the_tests_agree_and_a_mend_reverses_them_on_every_size),
        cmocka_unit_test(the_named_layouts_have_their_known_working),
        cmocka_unit_test(the_rule_follows_the_size),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
