#include "../support/player.h"
#include "../support/reference.h"

#include "fifteen/board/goal.h"
#include "host/judging.h"

#include "fifteen/learn/desk.h"
#include "fifteen/records/review.h"
#include "fifteen/solver/stages.h"

#include <stdlib.h>

static void open_review(Review *review) {
    review_open(review, &game()->attempt, view().records);
    while (review->judged_from > 0)
        judging_go_on(review, worker);
}

TEST(every_judgement_agrees_with_breadth_first_search_and_the_sum_adds_up) {
    reopen((Opening){.size = {3, 3}, .seed = &(uint64_t){5}});
    wander(6);
    solve_it(HUMAN_PACE);
    Review review;
    open_review(&review);
    uint8_t *distances = distances_from(view().goal);
    int par = distances[layout_number(&review.board)];
    for (int position = 0; position < review.line.count; position++) {
        int before = distances[layout_number(&review.board)];
        review_go_to(&review, position + 1);
        assert_int_equal(review.distances[position], before);
        assert_int_equal(review_is_mistake(&review, position),
                         distances[layout_number(&review.board)] > before);
    }
    int wasted = (review.line.count - par) / 2;
    assert_string_equal(review_summary(&review).text,
                        message("%d moves = %d needed + %d wasted + %d to make up for them",
                                review.line.count, par, wasted, wasted)
                            .text);
    free(distances);
    review_free(&review);
}

TEST(a_replay_is_at_true_speed_and_the_longest_pause_is_found) {
    open_layout("1 2 3/4 5 6/0 7 8");
    make_moves("RU", 100);
    make_moves("D", 4000);
    make_moves("R", 300);
    Review review;
    open_review(&review);
    assert_int_equal(review.pauses[0], 2);
    review_toggle_replay(&review, 1000);
    assert_int_equal(review_replay(&review, 1100), 5100);
    assert_int_equal(review.position, 2);
    assert_int_equal(review_replay(&review, 5400), NEVER);
    assert_int_equal(review.position, 4);
    review_free(&review);
}

TEST(splits_add_up_and_name_the_stage_that_lost_most) {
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
        assert_int_equal(splits->stages[i].moves - splits->stages[i].fewest, i == 1 ? 6 : 0);
        assert_int_equal(splits->stages[i].usual_time % 100, 0);
    }
    assert_int_equal(time, game()->attempt.elapsed);
    assert_int_equal(moves, game()->played);
    assert_int_equal(splits->weakest, 1);
    review_free(&review);
}

// Slides the tiles that the words name, as a person at the desk would.
static void follow_desk(Desk *desk, Board board) {
    while (!desk->is_ready)
        desk_update(desk, worker);
    for (; desk->position < desk->group_count; desk_act(desk, ACTION_NEXT)) {
        Board shown = desk_board(desk, desk->position);
        assert_true(board_equal(&shown, &board));
        Message tiles = desk_tiles(desk, desk->position);
        for (char *at = tiles.text; *at;) {
            int cell = board_find(&board, (int)strtol(at, &at, 10));
            assert_int_equal(cell_distance(board.size, cell, board.blank), 1);
            board_swap(&board, cell, board.blank);
        }
    }
    assert_true(board_equal(&board, &desk->map.goal));
}

TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it) {
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        Board board = board_of("worksheet");
        Desk desk = desk_new(&board, view().goal);
        if (by_hand)
            desk_act(&desk, ACTION_SWITCH_VIEW);
        assert_true(desk.is_mended);
        swap_apply(desk.mend, &board);
        follow_desk(&desk, board);
        assert_int_equal(desk.step_count > 0, by_hand);
        desk_free(&desk);
    }
}

TEST(the_three_longest_pauses_and_the_mistakes_are_found_in_turn) {
    static const int DELAYS[] = {0, 300, 900, 100, 700, 800};
    open_layout("1 2 3/4 5 6/0 7 8");
    for (int i = 0; i < COUNT_OF(DELAYS); i++)
        make_moves(message("%c", "UDUDRR"[i]).text, DELAYS[i]);
    Review review;
    review_open(&review, &game()->attempt, NULL);
    assert_string_equal(review_summary(&review).text, "Judging: 6 left");
    while (review.judged_from > 0)
        judging_go_on(&review, worker);
    for (const char *position = "2452"; *position; position++) {
        assert_string_equal(review_find_pause(&review).text, "");
        assert_int_equal(review.position, *position - '0');
    }
    assert_string_equal(review_find_mistake(&review, -1).text, "");
    assert_int_equal(review.position, 0);
    review.is_proven = false;
    assert_string_equal(review_summary(&review).text, "6 moves = 2 best known + 4 more");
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
        map.order = (StageOrder)(round / 12 % 2);
        moves.count = 0;
        for (int stage = 0; stage < stage_count(goal.size); stage++) {
            stages_finish(&map, stage, &board, &moves);
            ends[stage] = moves.count;
        }
        stages_walk_home(&map, &board, &moves);
        assert_true(board_equal(&board, &goal));
        Splits splits = splits_divide(&puzzle, &moves, NULL);
        bool was_lucky = false; // a stage that takes no moves hides the order
        for (int stage = 1; stage < splits.count; stage++)
            was_lucky |= ends[stage] == ends[stage - 1];
        assert_true(splits.order == map.order || was_lucky);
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

TEST(an_unfinished_attempt_is_judged_as_far_as_it_went) {
    open_layout("1 2 3/4 5 6/0 7 8");
    make_moves("RU", HUMAN_PACE);
    Review review;
    open_review(&review);
    assert_false(review_is_mistake(&review, 0));
    assert_true(review_is_mistake(&review, 1));
    assert_string_equal(review_summary(&review).text,
                        "2 moves, of which 1 wasted, and 2 still to go");
    review_free(&review);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(every_judgement_agrees_with_breadth_first_search_and_the_sum_adds_up),
        PLAY_TEST(a_replay_is_at_true_speed_and_the_longest_pause_is_found),
        PLAY_TEST(splits_add_up_and_name_the_stage_that_lost_most),
        PLAY_TEST(the_desk_names_two_tiles_to_exchange_and_then_tiles_that_solve_it),
        PLAY_TEST(the_three_longest_pauses_and_the_mistakes_are_found_in_turn),
        PLAY_TEST(the_last_split_includes_the_blanks_walk_home),
        PLAY_TEST(the_order_of_a_solve_is_told_from_its_moves_on_every_shape_and_goal),
        PLAY_TEST(the_stages_by_fringe_are_a_row_a_column_a_row_and_a_column),
        PLAY_TEST(an_unfinished_attempt_is_judged_as_far_as_it_went),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
