#include "../support/player.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/review.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/stages.h"

TEST(splits_add_up_and_name_the_stage_that_lost_most) {
    static const int WASTED[STAGES_MAX] = {0, 6, 0, 0, 0};
    open_seed(1);
    solve_it(100);
    open_seed(7);
    make_moves("RDRDLLLDRUULDRURULDLURRRDLLURD", HUMAN_PACE); // the top row, in the fewest moves
    make_moves("DUDUDU", HUMAN_PACE);
    solve_it(HUMAN_PACE);
    Review review;
    review_open(&review, &game()->attempt, view().records);
    const Splits *splits = &review.splits;
    int64_t time = 0;
    int moves = 0;
    for (int i = 0; i < splits->count; i++) {
        time += splits->stages[i].time;
        moves += splits->stages[i].moves;
        assert_int_equal(splits->stages[i].moves - splits->stages[i].fewest, WASTED[i]);
        assert_int_equal(splits->stages[i].usual_time % 100, 0);
    }
    assert_int_equal(time, game()->attempt.elapsed);
    assert_int_equal(moves, game()->played);
    assert_int_equal(splits->weakest, 1);
    review_free(&review);
}

TEST(the_last_split_includes_the_blanks_walk_home) {
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    reopen((Opening){.goal = &goal, .seed = &(uint64_t){1}});
    solve_it(HUMAN_PACE);
    Review review;
    review_open(&review, &game()->attempt, NULL);
    const Split *last = &review.splits.stages[review.splits.count - 1];
    assert_int_equal(last->fewest, last->moves);
    review_free(&review);
}

TEST(the_order_of_a_solve_is_told_from_its_moves_on_every_shape_and_goal) {
    Moves moves = {0};
    int told = 0;
    for (int round = 0; round < 72; round++) {
        Board goal =
            goal_named((GoalKind)(round % NAMED_GOALS), (Size){4 + round % 3, 4 + round / 24});
        Puzzle puzzle =
            puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, (uint64_t)round, &moves);
        GoalMap map = goal_map_for(&goal);
        Board board = puzzle.start;
        int ends[STAGES_MAX] = {0};
        map.order = (StageOrder)(round / 4 % STAGE_ORDERS);
        moves.count = 0;
        for (int stage = 0; stage < stage_count(goal.size); stage++) {
            stages_finish(&map, stage, &board, &moves);
            ends[stage] = moves.count;
        }
        stages_walk_home(&map, &board, &moves);
        assert_layout(&board, board_write(&goal).text);
        Splits splits = splits_divide(&(Attempt){.puzzle = puzzle}, &moves, NULL);
        bool was_lucky = false; // a stage that takes no moves hides the order
        for (int stage = 1; stage < splits.count; stage++)
            was_lucky |= ends[stage] == ends[stage - 1];
        if (!was_lucky)
            assert_int_equal(splits.order, map.order);
        told += splits.order == map.order;
        for (int stage = 0; stage < splits.count - 1 && splits.order == map.order; stage++)
            assert_int_equal(splits.stages[stage].end, ends[stage]);
    }
    assert_between(told, 68, 72);
    moves_free(&moves);
}

TEST(the_stages_by_fringe_are_a_row_a_column_a_row_and_a_column) {
    static const char *const NAMES[] = {"top row", "left column", "second row", "10 and 14",
                                        "last three"};
    Splits splits = {.order = BY_FRINGE};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_string_equal(splits_stage_name(&splits, view().goal, i).text, NAMES[i]);
    assert_memory_equal(stage_get(BY_FRINGE, DEFAULT_SIZE, 1).tiles, ((int[]){5, 9, 13, 0}),
                        4 * sizeof(int));
}

static StageOrder order_told(const Attempt *attempt, StageOrder order) {
    GoalMap map = goal_map_in_order(&attempt->puzzle.goal, order);
    Board board = attempt->puzzle.start;
    Moves moves = {0};
    if (order == BY_ROWS)
        hand_solve(&map, &board, &moves);
    else
        stages_solve(&map, &board, &moves);
    StageOrder told = splits_divide(attempt, &moves, NULL).order;
    moves_free(&moves);
    return told;
}

// A column that happens to be home makes a few solves by rows the same as solves by fringe.
TEST(a_solve_with_help_goes_by_rows_and_so_do_nearly_all_by_the_hand_method) {
    int told_otherwise = 0;
    Moves moves = {0};
    for (int width = 2; width <= 6; width++)
        for (int height = 2; height <= 6; height++)
            for (uint64_t seed = 0; seed < 20; seed++) {
                Board goal = goal_named((GoalKind)(seed % NAMED_GOALS), (Size){width, height});
                Attempt attempt = {
                    .puzzle = puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, seed, &moves)};
                told_otherwise += order_told(&attempt, BY_ROWS) != BY_ROWS;
                attempt.marks[MARK_ASSISTED] = true;
                assert_int_equal(order_told(&attempt, BY_FRINGE), BY_ROWS);
            }
    assert_between(told_otherwise, 0, 10);
    moves_free(&moves);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(splits_add_up_and_name_the_stage_that_lost_most),
        PLAY_TEST(the_last_split_includes_the_blanks_walk_home),
        PLAY_TEST(the_order_of_a_solve_is_told_from_its_moves_on_every_shape_and_goal),
        PLAY_TEST(the_stages_by_fringe_are_a_row_a_column_a_row_and_a_column),
        PLAY_TEST(a_solve_with_help_goes_by_rows_and_so_do_nearly_all_by_the_hand_method),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
