#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/board/stage.h"
#include "fifteen/solver/stages.h"

static int guided_length(const Board *board, const Board *goal) {
    GoalMap map = goal_map_for(goal);
    Board end = *board;
    Moves moves = {0};
    stages_solve(&map, &end, &moves);
    assert_leads_to(board, &moves, &end);
    if (solvability_reachable(board, goal)) {
        assert_layout(&end, board_write(goal).text);
    } else {
        swap_apply(stage_dead_end(&map), &end);
        Board mapped = goal_map_board(&map, &end);
        assert_true(goal_is_standard(&mapped));
    }
    int length = moves.count;
    moves_free(&moves);
    return length;
}

TEST(the_guided_method_goes_as_far_as_one_can_on_all_81_sizes) {
    Random random = {4};
    for (int round = 0; round < 81 * 3; round++) {
        Size size = {2 + round % 9, 2 + round / 9 % 9};
        Board goals[] = {goal_standard(size), scramble_by_dropping(size, &random)};
        for (int i = 0; i < COUNT_OF(goals); i++) {
            Board board = scramble_by_dropping(size, &random);
            guided_length(&board, &goals[i]);
        }
    }
}

TEST(the_guided_method_averages_at_most_80_moves_on_4x4) {
    enum { ROUNDS = 60 };
    Random random = {5};
    Board goal = goal_standard(DEFAULT_SIZE);
    int sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Board board = scrambled_from(&goal, SCRAMBLE_FULL, &random);
        sum += guided_length(&board, &goal);
    }
    assert_between(sum, 53 * ROUNDS, 80 * ROUNDS);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guided_method_goes_as_far_as_one_can_on_all_81_sizes),
        cmocka_unit_test(the_guided_method_averages_at_most_80_moves_on_4x4),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
