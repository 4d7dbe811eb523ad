#include "../support/player.h"

static void begin_with_moves(uint64_t seed, int moves) {
    open_seed(seed);
    wander(moves);
}

TEST(games_in_progress_are_shelved_and_all_come_back) {
    static const uint64_t TURNS[] = {2, 1, 2};
    for (uint64_t seed = 1; seed <= 4; seed++)
        begin_with_moves(seed, seed <= 2);
    assert_int_equal(play_save(play)->shelved, 2);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        act(ACTION_BRING_BACK);
        assert_int_equal(play_game(play)->attempt.puzzle.seed, TURNS[i]);
    }
    open_seed(2);
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->standing, STANDING_SEEN_BEFORE);
}

TEST(a_full_shelf_drops_the_least_work_and_says_so) {
    for (int i = 0; i < SHELF_MAX; i++)
        begin_with_moves((uint64_t)i, i == 7 ? 2 : 4);
    act(ACTION_SCRAMBLE);
    assert_lacks(status(), "dropped");
    act(ACTION_BRING_BACK);
    act(ACTION_SCRAMBLE);
    assert_int_equal(play_save(play)->shelved, SHELF_MAX);
    assert_lacks(status(), "dropped");
    wander(3);
    act(ACTION_SCRAMBLE);
    assert_contains(status(), "would be dropped. Press [scramble] again");
    act(ACTION_SCRAMBLE);
    assert_contains(status(), "is kept: [bring-back] brings it back. The shelf is full, so another "
                              "was dropped: it had the least in it, 2 moves.");
    for (int i = 0; i < SHELF_MAX; i++)
        assert_int_not_equal(play_save(play)->shelf[i].attempt.puzzle.seed, 7);
    wander(1);
    play_act_deliberately(play, ACTION_SCRAMBLE);
    const char *words = status();
    assert_lacks(words, "is kept");
    assert_contains(words, "your last game was dropped");
    open_seed(7);
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->standing, STANDING_SEEN_BEFORE);
}

TEST(playing_another_board_asks_first_when_the_shelf_is_full) {
    Board other = board_of("1 2 3/4 5 6/0 7 8");
    begin_with_moves(1, 4);
    assert_false(play_asks_first(play, ACTION_PLAY_BOARD, &other));
    for (int i = 0; i < SHELF_MAX; i++)
        begin_with_moves((uint64_t)i + 2, 4);
    assert_false(play_asks_first(play, ACTION_PLAY_BOARD, play_board(play)));
    assert_false(play_asks_first(play, ACTION_DESK, &other));
    assert_true(play_asks_first(play, ACTION_PLAY_BOARD, &other));
    assert_contains(play_question(play).text, "would be dropped");
    assert_false(play_asks_first(play, ACTION_PLAY_BOARD, &other));
}

TEST(the_guide_does_not_follow_into_a_game_with_unaided_moves) {
    begin_with_moves(1, 4);
    pass_time(60000);
    open_seed(2);
    act(ACTION_GUIDE);
    act(ACTION_BRING_BACK);
    assert_int_equal(game()->attempt.puzzle.seed, 1);
    assert_false(game()->attempt.marks[MARK_ASSISTED] || play_save(play)->is_guide_on);
}

TEST(a_freely_slid_position_becomes_a_puzzle_when_it_is_chosen) {
    make_moves("UL", HUMAN_PACE);
    Board board = *play_board(play);
    Board goal = *play_goal(play);
    play_choose_layout(play, &board, &goal);
    assert_true(game_is_puzzle(game()));
}

TEST(opening_one_layout_again_and_again_keeps_no_copies) {
    begin_with_moves(1, 2);
    for (int i = 0; i <= SHELF_MAX; i++)
        open_layout(i % 3 ? "loyd" : "worksheet");
    assert_int_equal(play_save(play)->shelved, 2);
}

TEST(gathering_another_window_drops_no_game) {
    Save windows[2];
    for (int window = 0; window < 2; window++) {
        for (int i = 0; i <= SHELF_MAX; i++)
            begin_with_moves(100 * (uint64_t)window + (uint64_t)i, 1);
        windows[window] = stored_save();
        player_end(NULL);
        player_begin(NULL);
    }
    save_absorb(&windows[0], &windows[1]);
    assert_int_equal(windows[0].shelved, 2 * SHELF_MAX + 1);
    save_free(&windows[0]);
}

TEST(the_daily_puzzle_goes_on_where_it_was_left) {
    act(ACTION_DAILY);
    wander(3);
    play_act_deliberately(play, ACTION_DAILY);
    assert_true(game()->played == 3 && game()->running && play_save(play)->shelved == 0);
    act(ACTION_SCRAMBLE);
    act(ACTION_DAILY);
    assert_int_equal(game()->played, 3);
}

TEST(an_action_that_cannot_be_done_does_nothing) {
    open_seed(7);
    act(ACTION_RESTART);
    act(ACTION_SLIDE_FREELY);
    act(ACTION_TAKE_POSITION);
    assert_int_equal(game()->attempt.puzzle.origin, ORIGIN_SCRAMBLE);
    assert_int_equal(standing_so_far(&game()->attempt), STANDING_COUNTED);
}

TEST(the_first_screen_offers_a_game_that_was_set_aside) {
    begin_with_moves(1, 2);
    reopen((Opening){.size = {3, 3}});
    reopen((Opening){0});
    assert_contains(status(), "[bring-back] brings back an unfinished game");
}

TEST(a_custom_goal_stays_when_its_own_size_is_chosen) {
    Board goal = board_of("2 3/0 1");
    reopen((Opening){.goal = &goal});
    reopen((Opening){.size = {2, 2}});
    assert_layout(play_goal(play), "2 3/0 1");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(games_in_progress_are_shelved_and_all_come_back),
        PLAY_TEST(a_full_shelf_drops_the_least_work_and_says_so),
        PLAY_TEST(playing_another_board_asks_first_when_the_shelf_is_full),
        PLAY_TEST(the_guide_does_not_follow_into_a_game_with_unaided_moves),
        PLAY_TEST(a_freely_slid_position_becomes_a_puzzle_when_it_is_chosen),
        PLAY_TEST(opening_one_layout_again_and_again_keeps_no_copies),
        PLAY_TEST(gathering_another_window_drops_no_game),
        PLAY_TEST(the_daily_puzzle_goes_on_where_it_was_left),
        PLAY_TEST(an_action_that_cannot_be_done_does_nothing),
        PLAY_TEST(the_first_screen_offers_a_game_that_was_set_aside),
        PLAY_TEST(a_custom_goal_stays_when_its_own_size_is_chosen),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
