#include "../support/player.h"

#include "fifteen/game/win_words.h"
#include "fifteen/solver/hand.h"

enum { DAY = 24 * 60 * 60 * 1000 };

TEST(a_win_is_set_beside_the_hand_method_and_the_fewest_moves) {
    open_seed(7);
    GoalMap map = goal_map_for(view().goal);
    Board board = *view().board;
    Moves by_hand = {0};
    hand_solve(&map, &board, &by_hand);
    let_settle();
    solve_it(HUMAN_PACE);
    assert_contains(
        status(),
        message("The hand method takes %d.\nThe best possible is 59.", by_hand.count).text);
    moves_free(&by_hand);
}

TEST(a_casual_win_has_tenths_and_no_words_of_speed_solving) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        open_seed(seed);
        solve_it(HUMAN_PACE + 1);
        assert_lacks(status(), "ao5");
        assert_lacks(status(), "slides");
    }
    assert_contains(
        status(),
        message("in 0:%02d.%d,", (int)(view().clock / 1000), (int)(view().clock / 100 % 10)).text);
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    assert_contains(status(), message(".%03d,", (int)(view().clock % 1000)).text);
    assert_contains(status(), "ao5");
    assert_lacks(status(), "Next");
}

TEST(the_next_step_suits_the_win) {
    open_seed(1);
    play_choose_guide(play, true);
    solve_it(HUMAN_PACE);
    assert_contains(status(), "less help");
    assert_lacks(status(), "Not counted");
    act(ACTION_SMALL_BOARD);
    solve_it(HUMAN_PACE);
    assert_contains(status(), "[size] gives a larger board");
    open_seed(2);
    wander(400);
    solve_it(HUMAN_PACE);
    assert_contains(status(), "[lessons] teaches a shorter way");
    open_seed(3);
    solve_it(HUMAN_PACE);
    assert_contains(status(), "[daily] gives today's puzzle");
    play_choose_setting(play, SETTING_DEPTH, DEPTH_EASY);
    act(ACTION_SCRAMBLE);
    solve_it(HUMAN_PACE);
    assert_contains(status(), "[depth] makes the scrambles harder");
}

static void solve_daily(void) {
    act(ACTION_DAILY);
    solve_it(HUMAN_PACE);
}

TEST(a_streak_grows_by_the_day_and_ends_with_a_day_that_is_missed) {
    solve_daily();
    assert_contains(status(), "Today's puzzle is done. Your streak is 1 day.");
    pass_time(DAY);
    act(ACTION_SLIDE_FREELY);
    assert_contains(status(), "[daily] gives today's puzzle. Your streak is 1 day.");
    solve_daily();
    assert_contains(status(), "Your streak is 2 days.");
    act(ACTION_SLIDE_FREELY);
    assert_contains(status(), "Today's puzzle is done.");
    act(ACTION_DAILY);
    assert_contains(status(), "You have done today's puzzle already.");
    pass_time(2 * DAY);
    solve_daily();
    assert_contains(status(), "Your streak is 1 day.");
}

static Message line(void) {
    PlayView now = view();
    return win_line(&now);
}

TEST(the_line_for_a_friend_names_the_day_and_owns_up_to_help_and_second_tries) {
    solve_daily();
    assert_contains(line().text, "fifteen daily 2026-12-25, 4x4: 0:");
    assert_lacks(line().text, "try");
    solve_daily();
    assert_contains(line().text, "not at the first try");
    pass_time(DAY);
    act(ACTION_DAILY);
    play_choose_guide(play, true);
    solve_it(HUMAN_PACE);
    assert_contains(line().text, " moves, assisted, streak 2");
}

TEST(only_someone_with_no_solves_is_offered_the_small_board) {
    assert_contains(status(), "[small-board] gives a 3x3 board, and [lessons]");
    act(ACTION_SMALL_BOARD);
    assert_string_equal(size_write(view().board->size).text, "3x3");
    solve_it(HUMAN_PACE);
    act(ACTION_SLIDE_FREELY);
    assert_lacks(status(), "3x3");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_win_is_set_beside_the_hand_method_and_the_fewest_moves),
        PLAY_TEST(a_casual_win_has_tenths_and_no_words_of_speed_solving),
        PLAY_TEST(the_next_step_suits_the_win),
        PLAY_TEST(a_streak_grows_by_the_day_and_ends_with_a_day_that_is_missed),
        PLAY_TEST(the_line_for_a_friend_names_the_day_and_owns_up_to_help_and_second_tries),
        PLAY_TEST(only_someone_with_no_solves_is_offered_the_small_board),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
