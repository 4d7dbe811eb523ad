#include "../support/check.h"
#include "../support/reference.h"

#include "fifteen/puzzle/goal_map.h"
#include "fifteen/puzzle/scramble.h"
#include "fifteen/puzzle/solvability.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

static Solver solver;
static Moves moves;

static void assert_leads_to(Board board, const Board *goal) {
    assert_int_equal(moves_play(&moves, moves.count, &board), moves.count);
    assert_true(board_equal(&board, goal));
}

static int shortest(const Board *board, int threads) {
    Board solved = goal_standard(board->size);
    assert_int_equal(solver_shortest(&solver, board, &(SearchOptions){.threads = threads}, &moves),
                     SOLVE_DONE);
    assert_leads_to(*board, &solved);
    return moves.count;
}

TEST(lengths_equal_breadth_first_search_on_every_small_board) {
    for (int i = 0; i < SMALL_SIZES; i++) {
        Board goal = goal_standard(SMALL_SIZE[i]);
        uint8_t *distances = distances_from(&goal);
        for (int number = 0; number < layout_count(goal.size); number++) {
            Board board = layout_numbered(goal.size, number);
            if (distances[number] == UNREACHED)
                assert_int_equal(solver_shortest(&solver, &board, &(SearchOptions){0}, &moves),
                                 SOLVE_UNSOLVABLE);
            else
                assert_int_equal(shortest(&board, 1), distances[number]);
        }
        free(distances);
    }
}

TEST(lengths_equal_the_manhattan_search) {
    static const Size SIZES[] = {{4, 4}, {4, 3}, {3, 4}};
    Random random = {1};
    for (int round = 0; round < 90; round++) {
        Board board = scrambled(SIZES[round % 3], round % 3 ? SCRAMBLE_FULL : 20 + round / 2,
                                &random, &moves);
        assert_int_equal(shortest(&board, 0), manhattan_search(&board));
    }
}

TEST(threads_do_not_change_the_moves) {
    Random random = {2};
    for (int round = 0; round < 25; round++) {
        Board board = scrambled(DEFAULT_SIZE, SCRAMBLE_FULL, &random, &moves);
        uint8_t alone[80];
        int count = shortest(&board, 1);
        memcpy(alone, moves.steps, (size_t)count);
        assert_int_equal(shortest(&board, 2 + round % 6), count);
        assert_memory_equal(alone, moves.steps, (size_t)count);
    }
}

static bool until_bound_is(void *wanted, int lower_bound) {
    return lower_bound < *(int *)wanted;
}

TEST(threads_report_a_bound_and_can_be_stopped) {
    Board board = board_of(SLOW_BOARD);
    Board solved = goal_standard(board.size);
    Solver fresh = {0};
    assert_int_equal(
        solver_shortest(&fresh, &board, &(SearchOptions){3, until_bound_is, &(int){0}}, &moves),
        SOLVE_STOPPED);
    assert_null(fresh.tables[4][4]);
    assert_int_equal(
        solver_shortest(&fresh, &board, &(SearchOptions){3, until_bound_is, &(int){54}}, &moves),
        SOLVE_STOPPED);
    for (int bound = 0; bound <= 80; bound += 80) {
        assert_true(
            solver_estimate(&fresh, &board, &(SearchOptions){3, until_bound_is, &bound}, &moves));
        assert_leads_to(board, &solved);
    }
    solver_free(&fresh);
    board = goal_named(GOAL_BLANK_FIRST, (Size){5, 5});
    assert_int_equal(solver_shortest(&solver, &board, &(SearchOptions){0}, &moves),
                     SOLVE_TOO_LARGE);
}

TEST(any_goal_with_the_blank_in_a_corner_can_be_solved_for) {
    Random random = {3};
    for (int round = 0; round < 30; round++) {
        Board goal = scramble_by_dropping(SMALL_SIZE[1 + round % 2], &random);
        GoalMap map;
        int width = goal.size.width;
        bool in_corner = goal.blank == 0 || goal.blank == width - 1 || goal.blank == 6 - width ||
                         goal.blank == 5;
        assert_int_equal(goal_map_for(&goal, &map), in_corner);
        uint8_t *distances = distances_from(&goal);
        for (int number = 0; number < 720 && in_corner; number++) {
            Board board = layout_numbered(goal.size, number);
            Board seen = goal_map_board_in(&map, &board);
            if (distances[number] == UNREACHED)
                continue;
            assert_int_equal(shortest(&seen, 1), distances[number]);
            goal_map_moves_out(&map, &moves);
            assert_leads_to(board, &goal);
        }
        free(distances);
    }
}

static int guided_length(const Board *board) {
    Board end = *board;
    Board solved = goal_standard(board->size);
    moves.count = 0;
    assert_true(guided_solve(&end, stage_count(board->size) - 1, &moves));
    assert_leads_to(*board, &end);
    assert_int_equal(end.blank, solved.blank);
    assert_int_equal(solvability_swaps(&end, &solved).count, parity_solvable(board) ? 0 : 1);
    return moves.count;
}

TEST(the_guided_method_goes_as_far_as_one_can_on_all_81_sizes) {
    Random random = {4};
    for (int round = 0; round < 81 * 8; round++) {
        Board board = scramble_by_dropping((Size){2 + round % 9, 2 + round / 9 % 9}, &random);
        guided_length(&board);
    }
}

TEST(the_guided_method_averages_at_most_80_moves_on_4x4) {
    enum { ROUNDS = 60 };
    Random random = {5};
    int sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Board board = scrambled(DEFAULT_SIZE, SCRAMBLE_FULL, &random, &moves);
        sum += guided_length(&board);
    }
    assert_in_range(sum, 53 * ROUNDS, 80 * ROUNDS);
}

TEST(the_stages_have_their_names) {
    static const char *const NAMES[] = {"top row", "second row", "9 and 13", "10 and 14",
                                        "last three"};
    assert_int_equal(stage_count(DEFAULT_SIZE), COUNT_OF(NAMES));
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(stage_name(DEFAULT_SIZE, i, NULL, false).text, NAMES[i]);
    assert_contains(stage_advice(DEFAULT_SIZE, 2).text,
                    "Put 13 in the place of 9, with 9 on its right");
    assert_contains(stage_advice(DEFAULT_SIZE, 4).text, "until 11 is home");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_equal_breadth_first_search_on_every_small_board),
        cmocka_unit_test(lengths_equal_the_manhattan_search),
        cmocka_unit_test(threads_do_not_change_the_moves),
        cmocka_unit_test(threads_report_a_bound_and_can_be_stopped),
        cmocka_unit_test(any_goal_with_the_blank_in_a_corner_can_be_solved_for),
        cmocka_unit_test(the_guided_method_goes_as_far_as_one_can_on_all_81_sizes),
        cmocka_unit_test(the_guided_method_averages_at_most_80_moves_on_4x4),
        cmocka_unit_test(the_stages_have_their_names),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
