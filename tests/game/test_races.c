// Marathons and relays.
#include "../support/player.h"

#include "fifteen/game/win_words.h"

static void open_series(SeriesKind kind, int length) {
    reopen(
        (Opening){.size = {3, 3}, .seed = &(uint64_t){5}, .series = kind, .series_length = length});
}

TEST(a_marathon_has_the_boards_of_one_seed_on_one_clock_and_survives_a_quit) {
    Random random = {5};
    Moves way = {0};
    open_series(SERIES_MARATHON, 3);
    int64_t first_move = time_now() + HUMAN_PACE;
    for (int board = 0; board < 3; board++) {
        Board expected = scrambled((Size){3, 3}, SCRAMBLE_FULL, &random, &way);
        assert_true(board_equal(view().board, &expected));
        assert_int_equal(all_time()->solves, 0);
        solve_it(HUMAN_PACE);
        if (board == 0) {
            reopen((Opening){0});
            assert_true(game()->running);
            pass_time(7000);
        }
    }
    int64_t time = time_now() - first_move;
    assert_int_equal(all_time()->counted, 1);
    assert_int_equal(all_time()->best_time, time);
    assert_int_equal(view().clock, time);
    assert_int_equal(all_time()->fewest_moves, (time - 7000) / HUMAN_PACE + 1);
    assert_contains(status(),
                    message(", %.1f seconds.", (double)game()->played * HUMAN_PACE / 1000).text);
    assert_null(records_category(view().records, &(Contest){.goal = *view().goal}));
    act(ACTION_SCRAMBLE);
    assert_int_equal(game()->attempt.puzzle.series.length, 3);
    assert_int_equal(game()->attempt.puzzle.series.index, 0);
    moves_free(&way);
}

TEST(a_relay_goes_down_to_2x2_and_keeps_its_goal) {
    Board goal = goal_named(GOAL_SNAKE, DEFAULT_SIZE);
    reopen((Opening){.goal = &goal, .series = SERIES_RELAY});
    for (int side = 4; side >= 2; side--) {
        reopen((Opening){0});
        Board expected = goal_named(GOAL_SNAKE, (Size){side, side});
        assert_true(board_equal(view().goal, &expected));
        solve_it(HUMAN_PACE);
    }
    assert_string_equal(contest_name(&view().category->contest).text, "4x4 snake relay");
    assert_int_equal(all_time()->counted, 1);
}

TEST(a_series_stands_no_better_than_its_worst_board) {
    open_series(SERIES_MARATHON, 2);
    solve_it(0);
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->standing, STANDING_BURST);
    act(ACTION_SCRAMBLE);
    act(ACTION_HINT);
    solve_it(HUMAN_PACE);
    assert_true(game()->attempt.marks[MARK_ASSISTED]);
}

TEST(leaving_a_series_between_boards_is_a_dnf_and_it_can_be_brought_back) {
    open_series(SERIES_MARATHON, 2);
    solve_it(HUMAN_PACE);
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->dnfs, 1);
    act(ACTION_BRING_BACK);
    solve_it(HUMAN_PACE);
    assert_int_equal(all_time()->dnfs, 0);
    assert_int_equal(all_time()->counted, 1);
}

TEST(restarting_a_board_does_not_put_the_clock_of_a_race_back) {
    reopen((Opening){
        .size = {3, 3}, .series = SERIES_MARATHON, .series_length = 2, .seed = &(uint64_t){1}});
    for (int board = 0; board < 2; board++) {
        wander(10);
        int64_t before = view().clock;
        play_act_deliberately(play, ACTION_RESTART);
        assert_int_equal(view().clock, before);
        wander(2);
        reopen((Opening){0});
        assert_between(view().clock, before + HUMAN_PACE, before + 2 * HUMAN_PACE);
        solve_it(HUMAN_PACE);
    }
}

TEST(choosing_the_size_on_show_leaves_a_relay_alone) {
    reopen((Opening){.size = {4, 4}, .series = SERIES_RELAY});
    solve_it(HUMAN_PACE);
    assert_false(play_choose_goal(play, view().goal).is_new_board);
}

TEST(a_guide_that_was_left_on_does_not_spoil_a_race_that_is_brought_back) {
    reopen((Opening){.size = {4, 4}, .series = SERIES_MARATHON, .series_length = 2});
    solve_it(HUMAN_PACE);
    Board goal = goal_standard((Size){3, 3});
    play_choose_goal(play, &goal);
    act(ACTION_GUIDE);
    act(ACTION_BRING_BACK);
    assert_int_equal(view().standing, STANDING_COUNTED);
}

TEST(a_race_is_not_compared_with_its_last_board_alone) {
    open_series(SERIES_MARATHON, 2);
    solve_it(HUMAN_PACE);
    solve_it(HUMAN_PACE);
    let_settle();
    assert_lacks(status(), "best possible");
}

TEST(a_race_has_no_count_of_moves_until_the_history_has_it) {
    open_series(SERIES_MARATHON, 2);
    solve_it(HUMAN_PACE);
    solve_it(HUMAN_PACE);
    PlayView unrecorded = view();
    unrecorded.win = NULL;
    assert_contains(win_line((PlayView[]){view()}).text, " moves");
    assert_lacks(win_line(&unrecorded).text, " moves");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_marathon_has_the_boards_of_one_seed_on_one_clock_and_survives_a_quit),
        PLAY_TEST(a_relay_goes_down_to_2x2_and_keeps_its_goal),
        PLAY_TEST(a_series_stands_no_better_than_its_worst_board),
        PLAY_TEST(leaving_a_series_between_boards_is_a_dnf_and_it_can_be_brought_back),
        PLAY_TEST(restarting_a_board_does_not_put_the_clock_of_a_race_back),
        PLAY_TEST(choosing_the_size_on_show_leaves_a_relay_alone),
        PLAY_TEST(a_guide_that_was_left_on_does_not_spoil_a_race_that_is_brought_back),
        PLAY_TEST(a_race_is_not_compared_with_its_last_board_alone),
        PLAY_TEST(a_race_has_no_count_of_moves_until_the_history_has_it),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
