// What play puts into the history: help, giving up, and taking that back.
#include "../support/results.h"

#include "fifteen/game/status.h"

TEST(giving_up_is_one_dnf_but_a_glance_is_none) {
    static const Action WAYS[] = {ACTION_SCRAMBLE, ACTION_RESTART, ACTION_HINT, ACTION_GUIDE};
    act(ACTION_SCRAMBLE);
    wander(3);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        act(ACTION_SCRAMBLE);
        assert_int_equal(all_time()->dnfs, i);
        wander(EARNEST);
        outcome = play_act_deliberately(play, WAYS[i]);
        wander(WAYS[i] == ACTION_SCRAMBLE ? 0 : EARNEST);
        sync_records();
        assert_int_equal(all_time()->dnfs, i + 1);
    }
}

TEST(a_scramble_by_mistake_can_be_taken_back_with_the_clock_running) {
    open_seed(7);
    wander(EARNEST);
    int64_t time = game_time(game(), time_now());
    act(ACTION_SCRAMBLE);
    act(ACTION_SCRAMBLE);
    wander(2);
    assert_int_equal(all_time()->dnfs, 1);
    pass_time(3000);
    act(ACTION_BRING_BACK);
    assert_int_equal(all_time()->dnfs, 0);
    assert_int_equal(attempt_time(&game()->attempt), time + 2 * HUMAN_PACE + 3000);
    assert_solve_is(STANDING_COUNTED);
}

TEST(a_dnf_whose_solution_was_shown_cannot_be_taken_back) {
    open_seed(7);
    Board start = game()->board;
    wander(EARNEST);
    act(ACTION_SCRAMBLE);
    play_note_help(play, &start, view().goal);
    sync_records();
    act(ACTION_BRING_BACK);
    assert_int_equal(all_time()->dnfs, 1);
    assert_solve_is(STANDING_REPEATED);
}

TEST(help_is_noted_once_and_a_solution_shown_elsewhere_is_help) {
    open_seed(7);
    Board start = game()->board;
    wander(1);
    play_note_help(play, &start, view().goal);
    sync_records();
    assert_string_equal(status_kind((PlayView[]){view()}).text, "assisted");
    int entries = view().records->count;
    act(ACTION_HINT);
    assert_int_equal(view().records->count, entries);
}

TEST(a_review_is_help_unless_it_is_of_ones_own_solve) {
    open_seed(7);
    Attempt unfinished = attempt_copy(&game()->attempt);
    play_note_review(play, &unfinished);
    assert_true(game()->attempt.marks[MARK_ASSISTED]);
    attempt_free(&unfinished);
}

TEST(help_after_the_win_takes_nothing_away) {
    open_seed(7);
    Board start = game()->board;
    solve_it(HUMAN_PACE);
    play_note_help(play, &start, view().goal);
    assert_false(game()->attempt.marks[MARK_ASSISTED]);
}

TEST(a_game_says_that_it_was_resumed) {
    open_seed(7);
    wander(2);
    reopen((Opening){0});
    assert_string_equal(status_kind((PlayView[]){view()}).text, "resumed");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(giving_up_is_one_dnf_but_a_glance_is_none),
        PLAY_TEST(a_scramble_by_mistake_can_be_taken_back_with_the_clock_running),
        PLAY_TEST(a_dnf_whose_solution_was_shown_cannot_be_taken_back),
        PLAY_TEST(help_is_noted_once_and_a_solution_shown_elsewhere_is_help),
        PLAY_TEST(a_review_is_help_unless_it_is_of_ones_own_solve),
        PLAY_TEST(help_after_the_win_takes_nothing_away),
        PLAY_TEST(a_game_says_that_it_was_resumed),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
