#include "../support/player.h"
#include "../support/reference.h"

#include "host/judging.h"

#include "fifteen/records/review.h"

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
        PLAY_TEST(the_three_longest_pauses_and_the_mistakes_are_found_in_turn),
        PLAY_TEST(an_unfinished_attempt_is_judged_as_far_as_it_went),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
