#include "../support/player.h"
#include "../support/reference.h"

#include "host/judging.h"

#include "fifteen/records/review.h"
#include "fifteen/solver/hand.h"

static void open_review(Review *review) {
    review_open(review, &game()->attempt, view().records);
    while (review->is_judging)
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

TEST(the_three_longest_pauses_and_the_mistakes_are_found_in_turn) {
    static const int DELAYS[] = {0, 300, 900, 100, 700, 800};
    open_layout("1 2 3/4 5 6/0 7 8");
    for (int i = 0; i < COUNT_OF(DELAYS); i++)
        make_moves(message("%c", "UDUDRR"[i]).text, DELAYS[i]);
    Review review;
    review_open(&review, &game()->attempt, NULL);
    assert_string_equal(review_summary(&review).text, "Judging: 6 left");
    while (review.is_judging)
        judging_go_on(&review, worker);
    for (const char *position = "2452"; *position; position++) {
        assert_string_equal(review_find_pause(&review).text, "");
        assert_int_equal(review.position, *position - '0');
    }
    assert_string_equal(review_find_mistake(&review, -1).text, "");
    assert_int_equal(review.position, 0);
    review_free(&review);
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

static Review review_of_hand_solve(Size size, uint64_t seed) {
    Board goal = goal_standard(size);
    Moves moves = {0};
    Puzzle puzzle = puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, seed, &moves);
    GoalMap map = goal_map_for(&goal);
    Board board = puzzle.start;
    moves.count = 0;
    hand_solve(&map, &board, &moves);
    Attempt attempt = attempt_of_moves(&puzzle, &moves);
    Review review;
    review_open(&review, &attempt, NULL);
    while (review.is_judging)
        judging_go_on(&review, worker);
    attempt_free(&attempt);
    moves_free(&moves);
    return review;
}

TEST(a_large_board_is_judged_only_as_far_back_as_distances_are_proven) {
    Review review = review_of_hand_solve((Size){5, 5}, 1);
    assert_between(review.judged_from, 1, review.line.count - 25);
    assert_contains(review_scope(&review).text,
                    message("from move %d,", review.judged_from + 1).text);
    assert_contains(review_summary(&review).text,
                    message("= %d best known +", review_par(&review)).text);
    for (int position = 0; position < review.judged_from; position++)
        assert_false(review_is_mistake(&review, position));
    for (int position = review.line.count - 25; position < review.line.count; position++) {
        review_go_to(&review, position);
        assert_int_equal(review.distances[position], manhattan_search(&review.board));
        assert_true(board_move(&review.board, review_has_better(&review, position)
                                                  ? review.best_moves[position]
                                                  : review.line.steps[position]));
        assert_int_equal(manhattan_search(&review.board), review.distances[position] - 1);
        review.board = review.puzzle.start;
        review.position = 0;
    }
    review_free(&review);
}

TEST(an_unfinished_attempt_that_is_far_from_the_goal_has_no_move_judged) {
    reopen((Opening){.size = {6, 6}, .seed = &(uint64_t){1}});
    wander(4);
    Review review;
    open_review(&review);
    assert_int_equal(review.mistakes, 0);
    assert_contains(review_scope(&review).text, "no move is judged");
    assert_string_equal(review_summary(&review).text, "4 moves, which do not reach the goal");
    review_free(&review);
}

TEST(judging_ends_at_a_reply_that_has_no_proof_even_on_4x4) {
    open_seed(7);
    solve_it(HUMAN_PACE);
    Review review;
    review_open(&review, &game()->attempt, NULL);
    Request request;
    for (int asked = 0; review_next_request(&review, &request); asked++) {
        assert_between(asked, 0, 1);
        review_judge(&review, &request, &(Reply){.solution.lower_bound = 1});
    }
    review_free(&review);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(every_judgement_agrees_with_breadth_first_search_and_the_sum_adds_up),
        PLAY_TEST(a_replay_is_at_true_speed_and_the_longest_pause_is_found),
        PLAY_TEST(the_three_longest_pauses_and_the_mistakes_are_found_in_turn),
        PLAY_TEST(an_unfinished_attempt_is_judged_as_far_as_it_went),
        PLAY_TEST(a_large_board_is_judged_only_as_far_back_as_distances_are_proven),
        PLAY_TEST(an_unfinished_attempt_that_is_far_from_the_goal_has_no_move_judged),
        PLAY_TEST(judging_ends_at_a_reply_that_has_no_proof_even_on_4x4),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
