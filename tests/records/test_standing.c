// Which solves count, and when giving up is a DNF.
#include "../support/reference.h"
#include "../support/results.h"

#include "fifteen/board/goal.h"
#include "fifteen/game/status.h"

TEST(a_first_solve_counts_and_a_second_of_the_same_board_does_not) {
    open_seed(7);
    assert_solve_is(STANDING_COUNTED);
    assert_contains(status(), "New best: time, moves");
    assert_string_equal(status_kind((PlayView[]){view()}).text, "");
    act(ACTION_SCRAMBLE);
    open_seed(7);
    assert_string_equal(status_kind((PlayView[]){view()}).text, "seen before");
    wander(2);
    act(ACTION_QUIT); // which has no time for the records to warn of
    assert_true(outcome.quits);
    assert_solve_is(STANDING_SEEN_BEFORE);
    act(ACTION_RESTART);
    assert_solve_is(STANDING_RETRY);
    assert_int_equal(all_time()->solves, 3);
    assert_int_equal(all_time()->counted, 1);
}

TEST(only_full_scrambles_count) {
    act(ACTION_DEPTH);
    act(ACTION_SCRAMBLE);
    assert_solve_is(STANDING_NOT_FULL);
    act(ACTION_DAILY);
    assert_solve_is(STANDING_COUNTED);
}

enum { MINUTE = 60000, HOUR = 60 * MINUTE };

static void pause_for_a_minute(int64_t date_step) {
    play_hide(play, true);
    step_date(date_step);
    pass_time(MINUTE);
    play_hide(play, false);
}

static void shelve_for_a_minute(int64_t date_step) {
    act(ACTION_SCRAMBLE);
    step_date(date_step);
    pass_time(MINUTE);
    act(ACTION_BRING_BACK);
}

static void suspend_for_a_minute(int64_t date_step) {
    play_skip_time(play, time_now() + MINUTE);
    pass_time(MINUTE);
    step_date(date_step);
}

static void sleep_for_a_minute(int64_t date_step) {
    step_date(date_step);
    sleep_computer(MINUTE);
}

static void quit_for_a_minute(int64_t date_step) {
    step_date(date_step);
    Save save = stored_save();
    pass_time_between_runs(MINUTE);
    open_save(save, (Opening){0});
}

TEST(the_time_for_the_records_runs_through_any_stop_and_a_step_of_the_date_changes_nothing) {
    static void (*const STOPS[])(int64_t) = {pause_for_a_minute, shelve_for_a_minute,
                                             suspend_for_a_minute, sleep_for_a_minute,
                                             quit_for_a_minute};
    static const int64_t DATE_STEPS[] = {0, HOUR, -HOUR};
    uint64_t seed = 0;
    for (int stop = 0; stop < COUNT_OF(STOPS); stop++)
        for (int step = 0; step < COUNT_OF(DATE_STEPS); step++) {
            open_seed(seed++);
            pass_time(9000); // Looking before the first move is free.
            wander(2);
            STOPS[stop](DATE_STEPS[step]);
            assert_solve_is(STANDING_COUNTED);
            int64_t played = (game()->played - 1) * (int64_t)HUMAN_PACE;
            assert_int_equal(record_time(last_record()), played + MINUTE);
            assert_between(view().clock, played - HUMAN_PACE, played);
            assert_contains(status(), "With pauses, the records have 1:");
        }
}

static void quit_while_the_date_goes_back(void) {
    Save save = stored_save();
    pass_time_between_runs(-1000);
    open_save(save, (Opening){0});
}

TEST(a_solve_does_not_count_if_the_date_has_gone_back_between_runs) {
    open_seed(1);
    wander(2);
    quit_while_the_date_goes_back();
    assert_solve_is(STANDING_TIME_LOST);
    open_seed(2);
    wander(2);
    act(ACTION_SCRAMBLE);
    quit_while_the_date_goes_back();
    assert_solve_is(STANDING_COUNTED); // This one had not begun.
    pass_time_between_runs(-HOUR);
    reopen((Opening){0});
    act(ACTION_BRING_BACK);
    assert_solve_is(STANDING_TIME_LOST);
}

TEST(putting_the_date_back_does_not_make_a_board_new_again) {
    open_seed(7);
    assert_solve_is(STANDING_COUNTED);
    step_date(-HOUR);
    open_seed(7);
    assert_solve_is(STANDING_SEEN_BEFORE);
    assert_int_equal(all_time()->counted, 1);
}

TEST(an_attempt_counts_once_however_often_its_saved_game_is_put_back) {
    open_seed(7);
    wander(EARNEST);
    Save copies[] = {stored_save(), stored_save(), stored_save()};
    assert_solve_is(STANDING_COUNTED);
    open_save(copies[0], (Opening){0});
    assert_solve_is(STANDING_REPEATED);
    open_save(copies[1], (Opening){0});
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->dnfs, 0);
    const Category *category = view().category;
    outcome = play_edit_records(play, ACTION_DELETE, &category->contest,
                                records_best(view().records, category, BEST_TIME));
    sync_records();
    open_save(copies[2], (Opening){0});
    assert_solve_is(STANDING_REPEATED);
    assert_int_equal(all_time()->counted, 0);
}

TEST(each_mark_is_carried_through_a_race) {
    static const struct {
        Action action;
        Mark mark;
        Standing standing;
    } CASES[] = {{ACTION_HINT, MARK_ASSISTED, STANDING_ASSISTED},
                 {ACTION_RESTART, MARK_RETRY, STANDING_RETRY},
                 {NO_ACTION, MARK_TIME_LOST, STANDING_TIME_LOST}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        reopen((Opening){.size = {3, 3}, .series = SERIES_MARATHON, .series_length = 2});
        wander(2);
        if (CASES[i].action == NO_ACTION)
            quit_while_the_date_goes_back();
        else
            outcome = play_act_deliberately(play, CASES[i].action);
        solve_it(HUMAN_PACE);
        assert_true(game()->attempt.marks[CASES[i].mark]);
        assert_solve_is(CASES[i].standing);
    }
}

TEST(a_burst_does_not_count_but_thirty_moves_a_second_do) {
    static const struct {
        int pace;
        Standing standing;
    } CASES[] = {{0, STANDING_BURST}, {5, STANDING_BURST}, {33, STANDING_COUNTED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_seed((uint64_t)i);
        solve_it(CASES[i].pace);
        assert_int_equal(last_record()->standing, CASES[i].standing);
    }
    open_seed(9); // slow play before it does not pay for a burst
    wander(40);
    solve_it(0);
    assert_int_equal(last_record()->standing, STANDING_BURST);
}

TEST(a_board_that_was_hinted_as_a_typed_copy_does_not_count) {
    Board board = board_of("15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
    play_note_help(play, &board, view().goal);
    sync_records();
    open_seed(7);
    assert_solve_is(STANDING_SEEN_BEFORE);
}

TEST(the_daily_puzzle_keeps_its_assisted_mark) {
    act(ACTION_DAILY);
    act(ACTION_HINT);
    act(ACTION_SCRAMBLE);
    act(ACTION_DAILY);
    assert_solve_is(STANDING_ASSISTED);
}

TEST(small_boards_that_come_up_again_by_chance_still_count_and_none_is_nearly_solved) {
    reopen((Opening){.size = {2, 2}});
    for (int round = 0; round < 40; round++) {
        act(ACTION_SCRAMBLE);
        assert_between(manhattan_search(&game()->board), 3, 6);
        assert_solve_is(STANDING_COUNTED);
    }
}

TEST(the_guide_does_not_quietly_void_the_next_scramble) {
    act(ACTION_GUIDE);
    act(ACTION_SCRAMBLE);
    assert_solve_is(STANDING_ASSISTED);
    act(ACTION_SCRAMBLE);
    assert_contains(status(), "The guide is off");
    assert_solve_is(STANDING_COUNTED);
    act(ACTION_GUIDE);
    open_seed(7);
    assert_solve_is(STANDING_COUNTED);
}

TEST(a_board_that_was_begun_as_a_typed_copy_does_not_count) {
    open_layout("15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
    wander(2);
    open_seed(7);
    assert_solve_is(STANDING_SEEN_BEFORE);
}

static int dnfs_after_giving_up(int moves, int64_t time) {
    int before = all_time()->dnfs;
    act(ACTION_SCRAMBLE);
    wander(moves);
    pass_time(time - game_time(game(), time_now()));
    act(ACTION_SCRAMBLE);
    return all_time()->dnfs - before;
}

TEST(a_dnf_takes_five_moves_and_two_seconds) {
    assert_int_equal(dnfs_after_giving_up(4, 9000), 0);
    assert_int_equal(dnfs_after_giving_up(5, 1999), 0);
    assert_int_equal(dnfs_after_giving_up(5, 2000), 1);
}

TEST(a_dnf_counts_however_fast_its_moves_came) {
    act(ACTION_SCRAMBLE);
    for (int i = 0; i < 20; i++)
        make_moves("UDLR", 0);
    pass_time(5000);
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->dnfs, 1);
}

TEST(the_board_of_a_deleted_solve_stays_seen) {
    open_seed(7);
    solve_it(HUMAN_PACE);
    edit_records(ACTION_DELETE, last_record(), "Deleted");
    act(ACTION_SCRAMBLE);
    open_seed(7);
    assert_solve_is(STANDING_SEEN_BEFORE);
}

TEST(the_clock_runs_on_after_a_stop_that_it_does_not_count) {
    open_seed(7);
    wander(2);
    play_skip_time(play, time_now() + 5000);
    pass_time(5300);
    assert_int_equal(game_time(game(), time_now()), HUMAN_PACE + 300);
    assert_int_equal(game()->attempt.stopped, 5000);
}

TEST(a_burst_at_the_start_is_not_paid_for_by_a_wait_after_it) {
    open_seed(7);
    make_moves("DUDUDUDU", 0);
    assert_solve_is(STANDING_BURST);
}

TEST(the_daily_puzzle_does_not_count_after_a_rehearsal_in_another_window) {
    act(ACTION_DAILY);
    wander(2);
    Save first_window = stored_save();
    open_save(save_new(), (Opening){.daily = true});
    wander(1);
    open_save(first_window, (Opening){0});
    assert_solve_is(STANDING_SEEN_BEFORE);
}

TEST(the_daily_puzzle_does_not_count_after_the_same_moves_were_shown_for_another_goal) {
    Board snake = goal_named(GOAL_SNAKE, (Size){3, 3});
    reopen((Opening){.goal = &snake, .daily = true});
    act(ACTION_AUTO_SOLVE);
    let_settle();
    reopen((Opening){.size = {3, 3}, .daily = true});
    assert_solve_is(STANDING_SEEN_BEFORE);
}

TEST(a_3x3_board_that_another_seed_gives_again_counts) {
    Board goal = goal_standard((Size){3, 3});
    HashMap seeds = {0};
    Moves moves = {0};
    uint64_t seed = 0;
    int64_t earlier = 0;
    while (!earlier) {
        Board board = puzzle_scrambled(&goal, ORIGIN_SCRAMBLE, DEPTH_FULL, ++seed, &moves).start;
        earlier = hash_map_get(&seeds, (uint64_t)layout_number(&board));
        hash_map_put(&seeds, (uint64_t)layout_number(&board), (int64_t)seed);
    }
    reopen((Opening){.goal = &goal, .seed = &(uint64_t){(uint64_t)earlier}});
    assert_solve_is(STANDING_COUNTED);
    reopen((Opening){.goal = &goal, .seed = &seed});
    assert_solve_is(STANDING_COUNTED);
    hash_map_free(&seeds);
    moves_free(&moves);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_first_solve_counts_and_a_second_of_the_same_board_does_not),
        PLAY_TEST(only_full_scrambles_count),
        PLAY_TEST(
            the_time_for_the_records_runs_through_any_stop_and_a_step_of_the_date_changes_nothing),
        PLAY_TEST(a_solve_does_not_count_if_the_date_has_gone_back_between_runs),
        PLAY_TEST(putting_the_date_back_does_not_make_a_board_new_again),
        PLAY_TEST(an_attempt_counts_once_however_often_its_saved_game_is_put_back),
        PLAY_TEST(each_mark_is_carried_through_a_race),
        PLAY_TEST(a_burst_does_not_count_but_thirty_moves_a_second_do),
        PLAY_TEST(a_board_that_was_hinted_as_a_typed_copy_does_not_count),
        PLAY_TEST(the_daily_puzzle_keeps_its_assisted_mark),
        PLAY_TEST(small_boards_that_come_up_again_by_chance_still_count_and_none_is_nearly_solved),
        PLAY_TEST(the_guide_does_not_quietly_void_the_next_scramble),
        PLAY_TEST(a_board_that_was_begun_as_a_typed_copy_does_not_count),
        PLAY_TEST(a_dnf_takes_five_moves_and_two_seconds),
        PLAY_TEST(a_dnf_counts_however_fast_its_moves_came),
        PLAY_TEST(the_board_of_a_deleted_solve_stays_seen),
        PLAY_TEST(the_clock_runs_on_after_a_stop_that_it_does_not_count),
        PLAY_TEST(a_burst_at_the_start_is_not_paid_for_by_a_wait_after_it),
        PLAY_TEST(the_daily_puzzle_does_not_count_after_a_rehearsal_in_another_window),
        PLAY_TEST(the_daily_puzzle_does_not_count_after_the_same_moves_were_shown_for_another_goal),
        PLAY_TEST(a_3x3_board_that_another_seed_gives_again_counts),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
