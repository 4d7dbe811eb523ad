// Hints, auto-solve and the guide.
#include "../support/player.h"

#include "fifteen/board/goal.h"

#define STUCK "1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12"

static void follow_hints(int most) {
    for (int moves = 0; !game_is_won(game()); moves++) {
        assert_true(moves <= most);
        act(ACTION_HINT);
        let_settle();
    }
}

TEST(a_hint_says_the_truth_and_follows_the_player_off_the_path) {
    open_layout("1 2 3/4 5 6/0 7 8");
    act(ACTION_HINT);
    let_settle();
    assert_contains(status(), "Hint: slide 7 left. 2 moves to go. [hint] plays it.");
    make_moves("U", 1);
    act(ACTION_HINT);
    let_settle();
    assert_contains(status(), "Hint: slide 4 up. 3 moves to go.");
    follow_hints(3);
    assert_contains(status(), "with 4 moves!");
    assert_contains(status(), "The best possible is 2.");
}

TEST(hints_lead_to_any_goal_on_a_large_board_in_no_more_moves_than_first_said) {
    Board goal = goal_named(GOAL_SPIRAL, (Size){6, 5});
    reopen((Opening){.goal = &goal, .seed = &(uint64_t){1}});
    act(ACTION_HINT);
    let_settle();
    assert_contains(status(), "not proven shortest");
    follow_hints(aids()->plan.solution.moves.count);
    assert_true(board_equal(&game()->board, &goal));
    assert_contains(status(), "The best known is");
}

TEST(auto_solve_takes_an_unsolvable_board_as_far_as_it_goes) {
    open_layout("1 2 3/5 4 0");
    act(ACTION_AUTO_SOLVE);
    let_settle();
    assert_layout(&game()->board, "1 2 5/4 3 0");
    assert_contains(status(), "3 and 5 are swapped");
}

TEST(with_the_guide_on_hints_leave_finished_rows_alone) {
    open_layout("1 2 3 4/5 6 7 8/9 14 0 12/10 13 11 15");
    act(ACTION_GUIDE);
    while (!game_is_won(game())) {
        act(ACTION_HINT);
        assert_true(game()->board.blank >= 8 && game()->played < 100);
    }
}

TEST(a_step_can_be_watched_taken_back_and_tried) {
    open_layout(STUCK);
    act(ACTION_WATCH_STEP);
    let_settle();
    assert_true(game()->played == 4 && aids()->guide.step.kind == STEP_EIGHT);
    act(ACTION_WATCH_STEP);
    let_settle();
    act(ACTION_TAKE_BACK);
    assert_true(game()->played == 4 && aids()->guide.step.kind == STEP_EIGHT);
    make_moves("URD", 1);
    act(ACTION_TAKE_BACK);
    make_moves("URDLULDR", 1);
    assert_int_equal(aids()->guide.step.kind, STEP_EIGHT_BACK);
}

TEST(the_guide_keeps_its_aim_when_the_player_takes_another_way) {
    open_layout("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0");
    act(ACTION_GUIDE);
    Message aim = hand_step_advice(&play_aids(play)->map, &aids()->guide.step);
    make_moves("LLL", 1);
    assert_string_equal(hand_step_advice(&play_aids(play)->map, &aids()->guide.step).text,
                        aim.text);
    assert_true(board_equal(&aids()->guide.step.start, &game()->board) || aids()->guide.done > 0);
}

TEST(a_player_who_often_strays_is_still_guided_home) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Board goal =
            goal_named((GoalKind)(round % NAMED_GOALS), (Size){2 + round % 4, 3 + round % 3});
        reopen((Opening){.goal = &goal, .seed = &(uint64_t){(uint64_t)round}});
        play_choose_guide(play, true);
        for (int moves = 0; !game_is_won(game()); moves++) {
            Moves path = guide_path(&aids()->guide);
            assert_true(moves < 3000 && path.count > 0);
            act(ACTION_MOVES[random_below(&random, 20) == 0 ? random_below(&random, DIRECTIONS)
                                                            : path.steps[0]]);
        }
    }
}

TEST(the_status_says_what_matters_most) {
    act(ACTION_GUIDE);
    assert_contains(status(), "The guide is on, for your next scramble");
    act(ACTION_SCRAMBLE);
    assert_string_equal(status(), "  "); // the guide has its own words
    act(ACTION_GUIDE);
    open_layout("loyd");
    assert_contains(status(), "No moves can solve this layout");
    open_layout(SLOW_BOARD);
    act(ACTION_AUTO_SOLVE);
    assert_contains(status(), "Thinking");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_hint_says_the_truth_and_follows_the_player_off_the_path),
        PLAY_TEST(hints_lead_to_any_goal_on_a_large_board_in_no_more_moves_than_first_said),
        PLAY_TEST(auto_solve_takes_an_unsolvable_board_as_far_as_it_goes),
        PLAY_TEST(with_the_guide_on_hints_leave_finished_rows_alone),
        PLAY_TEST(a_step_can_be_watched_taken_back_and_tried),
        PLAY_TEST(the_guide_keeps_its_aim_when_the_player_takes_another_way),
        PLAY_TEST(a_player_who_often_strays_is_still_guided_home),
        PLAY_TEST(the_status_says_what_matters_most),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
