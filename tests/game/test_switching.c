#include "../support/player.h"

static void begin_with_moves(uint64_t seed, int moves) {
    open_seed(seed);
    wander(moves);
}

TEST(games_in_progress_are_shelved_and_all_come_back) {
    static const uint64_t TURNS[] = {2, 1, 2};
    for (uint64_t seed = 1; seed <= 4; seed++)
        begin_with_moves(seed, seed <= 2);
    assert_int_equal(shelved(), 2);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        act(ACTION_BRING_BACK);
        assert_int_equal(view().game->attempt.puzzle.seed, TURNS[i]);
    }
    open_seed(2);
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->standing, STANDING_SEEN_BEFORE);
}

TEST(the_guide_does_not_follow_into_a_game_with_unaided_moves) {
    begin_with_moves(1, 4);
    pass_time(60000);
    open_seed(2);
    act(ACTION_GUIDE);
    act(ACTION_BRING_BACK);
    assert_int_equal(game()->attempt.puzzle.seed, 1);
    assert_false(game()->attempt.marks[MARK_ASSISTED]);
    assert_false(aided()->is_guide_on);
}

TEST(a_freely_slid_position_becomes_a_puzzle_when_it_is_chosen) {
    make_moves("UL", HUMAN_PACE);
    Board board = *view().board;
    Board goal = *view().goal;
    play_choose_layout(play, &board, &goal);
    assert_true(game_is_puzzle(game()));
}

TEST(opening_one_layout_again_and_again_keeps_no_copies) {
    begin_with_moves(1, 2);
    for (int i = 0; i < 20; i++)
        open_layout(i % 3 ? "loyd" : "worksheet");
    assert_int_equal(shelved(), 3);
}

TEST(the_daily_puzzle_goes_on_where_it_was_left) {
    act(ACTION_DAILY);
    wander(3);
    outcome = play_act_deliberately(play, ACTION_DAILY);
    assert_int_equal(game()->played, 3);
    assert_true(game()->running);
    assert_int_equal(shelved(), 0);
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
    assert_layout(view().goal, "2 3/0 1");
}

TEST(no_game_is_dropped_and_a_scramble_never_asks) {
    enum { GAMES = 60 };
    uint64_t seeds[GAMES];
    for (int i = 0; i < GAMES; i++) {
        act(ACTION_SCRAMBLE);
        assert_true(outcome.is_new_board);
        seeds[i] = game()->attempt.puzzle.seed;
        wander(1 + i % 3);
    }
    act(ACTION_SCRAMBLE);
    assert_int_equal(shelved(), GAMES);
    for (int turn = 0; turn < 2 * GAMES; turn++) {
        act(ACTION_BRING_BACK);
        int i = GAMES - 1 - turn % GAMES;
        assert_int_equal(game()->attempt.puzzle.seed, seeds[i]);
        assert_int_equal(game()->played, 1 + i % 3);
    }
}

TEST(a_game_comes_back_with_its_moves_to_redo_even_before_the_history_has_it) {
    begin_with_moves(1, 3);
    act(ACTION_UNDO);
    play_act(play, ACTION_SCRAMBLE);
    play_act(play, ACTION_BRING_BACK);
    assert_int_equal(shelved(), 0);
    act(ACTION_REDO);
    assert_int_equal(game()->played, 3);
    assert_int_equal(shelved(), 0);
}

TEST(bringing_a_game_back_by_mistake_is_undone_by_doing_it_again) {
    begin_with_moves(1, 2);
    begin_with_moves(2, 2);
    begin_with_moves(3, 2);
    act(ACTION_BRING_BACK);
    assert_contains(status(), "returns to the game that you left");
    act(ACTION_BRING_BACK);
    assert_int_equal(game()->attempt.puzzle.seed, 3);
}

TEST(gathering_another_window_keeps_both_games_and_the_lessons_of_both) {
    begin_with_moves(1, 1);
    play_note_lesson_done(play, 1);
    Save first = stored_save();
    open_save(save_new(), (Opening){0});
    begin_with_moves(2, 2);
    play_note_lesson_done(play, 3);
    play_note_lesson_page(play, 4, 2);
    Save second = stored_save();
    save_absorb(&first, &second);
    open_save(first, (Opening){0});
    assert_int_equal(view().lessons->done, 1 << 1 | 1 << 3);
    assert_int_equal(view().lessons->pages[4], 2);
    assert_int_equal(game()->attempt.puzzle.seed, 2);
    act(ACTION_BRING_BACK);
    assert_int_equal(game()->attempt.puzzle.seed, 1);
}

TEST(a_new_size_is_scrambled_at_once_only_in_the_speed_style) {
    reopen((Opening){.size = {3, 3}});
    assert_false(game_is_puzzle(game()));
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    Board goal = goal_standard((Size){5, 5});
    play_choose_goal(play, &goal);
    assert_true(puzzle_is_full(&game()->attempt.puzzle));
    assert_int_equal(view().board->size.width, 5);
}

TEST(playing_on_gives_the_position_shown_even_if_the_moves_passed_through_the_goal) {
    open_layout("1 2 3/4 5 6/7 0 8");
    Puzzle puzzle = game()->attempt.puzzle;
    Moves moves = moves_of("RU");
    play_begin_midway(play, &puzzle, &moves, 2);
    assert_layout(view().board, "1 2 3/4 5 0/7 8 6");
    moves_free(&moves);
}

TEST(a_game_that_is_taken_is_off_the_shelf_before_the_history_knows) {
    begin_with_moves(1, 3);
    act(ACTION_SCRAMBLE);
    play_act(play, ACTION_BRING_BACK);
    assert_false(view().has_shelved_game);
}

TEST(a_guide_that_stays_on_is_not_said_to_be_off) {
    act(ACTION_GUIDE);
    act(ACTION_SCRAMBLE);
    assert_true(aided()->is_guide_on);
    assert_lacks(status(), "The guide is off");
}

TEST(a_speed_solver_is_told_that_a_game_brought_back_is_no_dnf) {
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    act(ACTION_SCRAMBLE);
    wander(40);
    act(ACTION_SCRAMBLE);
    act(ACTION_BRING_BACK);
    assert_contains(status(), "so it is no DNF");
}

TEST(a_click_withdraws_a_question_and_ends_a_hint) {
    open_layout("1 2 3/4 5 6/0 7 8");
    act(ACTION_HINT);
    let_settle();
    play_slide_to(play, 3);
    assert_int_equal(aided()->aid, AID_NONE);
    open_seed(7);
    wander(40);
    act(ACTION_AUTO_SOLVE);
    assert_string_not_equal(view().question.text, "");
    play_slide_to(play, 0);
    assert_string_equal(view().question.text, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(games_in_progress_are_shelved_and_all_come_back),
        PLAY_TEST(the_guide_does_not_follow_into_a_game_with_unaided_moves),
        PLAY_TEST(a_freely_slid_position_becomes_a_puzzle_when_it_is_chosen),
        PLAY_TEST(opening_one_layout_again_and_again_keeps_no_copies),
        PLAY_TEST(the_daily_puzzle_goes_on_where_it_was_left),
        PLAY_TEST(an_action_that_cannot_be_done_does_nothing),
        PLAY_TEST(the_first_screen_offers_a_game_that_was_set_aside),
        PLAY_TEST(a_custom_goal_stays_when_its_own_size_is_chosen),
        PLAY_TEST(no_game_is_dropped_and_a_scramble_never_asks),
        PLAY_TEST(a_game_comes_back_with_its_moves_to_redo_even_before_the_history_has_it),
        PLAY_TEST(bringing_a_game_back_by_mistake_is_undone_by_doing_it_again),
        PLAY_TEST(gathering_another_window_keeps_both_games_and_the_lessons_of_both),
        PLAY_TEST(a_new_size_is_scrambled_at_once_only_in_the_speed_style),
        PLAY_TEST(playing_on_gives_the_position_shown_even_if_the_moves_passed_through_the_goal),
        PLAY_TEST(a_game_that_is_taken_is_off_the_shelf_before_the_history_knows),
        PLAY_TEST(a_guide_that_stays_on_is_not_said_to_be_off),
        PLAY_TEST(a_speed_solver_is_told_that_a_game_brought_back_is_no_dnf),
        PLAY_TEST(a_click_withdraws_a_question_and_ends_a_hint),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
