// Hints, auto-solve and the guide.
#include "../support/player.h"

#include "fifteen/board/goal.h"
#include "fifteen/game/guide_words.h"
#include "fifteen/solver/hand_words.h"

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
    follow_hints(aided()->plan.moves.count);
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
        assert_true(game()->board.blank >= 8);
        assert_true(game()->played < 100);
    }
}

TEST(a_step_can_be_watched_taken_back_and_tried) {
    open_layout(STUCK);
    act(ACTION_WATCH_STEP);
    let_settle();
    assert_int_equal(game()->played, 4);
    assert_int_equal(aided()->guide.step.kind, STEP_EIGHT);
    act(ACTION_WATCH_STEP);
    let_settle();
    act(ACTION_TAKE_BACK);
    assert_int_equal(game()->played, 4);
    assert_int_equal(aided()->guide.step.kind, STEP_EIGHT);
    make_moves("URD", 1);
    act(ACTION_TAKE_BACK);
    make_moves("URDLULDR", 1);
    assert_int_equal(aided()->guide.step.kind, STEP_EIGHT_BACK);
}

TEST(the_guide_keeps_its_aim_when_the_player_takes_another_way) {
    open_layout("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0");
    act(ACTION_GUIDE);
    Message aim = hand_step_advice(&view().aided->map, &aided()->guide.step);
    make_moves("LLL", 1);
    assert_string_equal(hand_step_advice(&view().aided->map, &aided()->guide.step).text, aim.text);
    if (aided()->guide.done == 0)
        assert_layout(&aided()->guide.step.start, board_write(&game()->board).text);
}

TEST(a_player_who_often_strays_is_still_guided_home) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Board goal =
            goal_named((GoalKind)(round % NAMED_GOALS), (Size){2 + round % 4, 3 + round % 3});
        reopen((Opening){.goal = &goal, .seed = &(uint64_t){(uint64_t)round}});
        play_choose_guide(play, true);
        for (int moves = 0; !game_is_won(game()); moves++) {
            Moves path = guide_path(&aided()->guide);
            assert_true(moves < 3000);
            assert_true(path.count > 0);
            act(ACTION_MOVES[random_below(&random, 20) == 0 ? random_below(&random, DIRECTIONS)
                                                            : path.steps[0]]);
        }
    }
}

static void follow_guide_to(int stage) {
    while (aided()->guide.step.stage < stage)
        act(ACTION_MOVES[guide_path(&aided()->guide).steps[0]]);
}

static Guidance level(void) {
    return guide_level(&aided()->guide, view().aided->guidance);
}

TEST(the_status_says_what_matters_most) {
    act(ACTION_GUIDE);
    assert_contains(status(), "The guide is on, for your next scramble");
    act(ACTION_SCRAMBLE);
    assert_non_null(aided_step(aided()));
    assert_lacks(status(), "clock");
    act(ACTION_GUIDE);
    open_layout("loyd");
    assert_contains(status(), "No moves can solve this layout");
    open_layout(SLOW_BOARD);
    act(ACTION_AUTO_SOLVE);
    assert_contains(status(), "Thinking");
}

TEST(less_help_is_offered_after_a_stage_or_two_done_well) {
    open_seed(7);
    act(ACTION_GUIDE);
    assert_lacks(status(), "less-help");
    follow_guide_to(1);
    assert_contains(status(), "That went well. [less-help] gives less help.");
    act(ACTION_LESS_HELP);
    assert_contains(status(), "The guide now gives the aim and the way.");
    follow_guide_to(2);
    assert_lacks(status(), "went well");
    follow_guide_to(3);
    assert_contains(status(), "That went well.");
    Save save = stored_save();
    assert_int_equal(save.pending.settings.values[SETTING_GUIDANCE], GUIDANCE_WAY);
    save_free(&save);
}

TEST(a_stage_with_a_hint_or_many_spare_moves_earns_no_offer) {
    open_seed(7);
    act(ACTION_GUIDE);
    act(ACTION_HINT);
    follow_guide_to(1);
    assert_lacks(status(), "went well");
    Direction way = game()->board.blank % 4 == 0 ? RIGHT : LEFT;
    for (int i = 0; i < 40; i++)
        act(ACTION_MOVES[i % 2 ? direction_opposite(way) : way]);
    follow_guide_to(2);
    assert_lacks(status(), "went well");
}

TEST(a_silent_guide_speaks_when_the_player_asks_or_strays) {
    open_layout("1 2 3 4/5 6 7 8/12 15 13 10/11 0 14 9");
    act(ACTION_GUIDE);
    for (int i = 0; i < 5; i++)
        act(ACTION_LESS_HELP);
    assert_int_equal(level(), GUIDANCE_SILENT);
    assert_contains(guide_advice(&aided()->guide, &aided()->map, GUIDANCE_SILENT).text, "quiet");
    act(ACTION_HINT);
    assert_int_equal(level(), GUIDANCE_AIM);
    for (int left = guide_path(&aided()->guide).count; left > 0; left--)
        act(ACTION_HINT);
    assert_int_equal(level(), GUIDANCE_SILENT);
    while (game()->played <= 2 * aided()->guide.stage.moves_guide_would_take + 6) {
        assert_int_equal(level(), GUIDANCE_SILENT);
        act(game()->played % 2 ? ACTION_MOVE_DOWN : ACTION_MOVE_UP);
    }
    assert_int_equal(level(), GUIDANCE_AIM);
    assert_contains(status(), "This is taking a while. [more-help]");
    act(ACTION_MORE_HELP);
    assert_int_equal(view().aided->guidance, GUIDANCE_AIM);
}

TEST(moving_finished_work_is_pointed_out_and_can_be_taken_back) {
    open_layout("1 2 3 4/5 0 9 7/6 10 8 11/13 14 15 12");
    act(ACTION_GUIDE);
    make_moves("R", 1);
    Board before = game()->board;
    make_moves("URD", 1);
    assert_contains(status(),
                    "You have moved 3, which was finished. [take-back] goes back 3 moves at once.");
    act(ACTION_TAKE_BACK);
    assert_true(board_equal(&game()->board, &before));
    assert_lacks(status(), "You have moved");
    make_moves("UD", 1);
    assert_lacks(status(), "You have moved");
}

TEST(undoing_a_finished_stage_or_following_the_guide_is_no_slip) {
    for (int round = 0; round < 8; round++) {
        Board goal = goal_named((GoalKind)(round % NAMED_GOALS), (Size){4 + round / 4, 4});
        reopen((Opening){.goal = &goal, .seed = &(uint64_t){(uint64_t)round}});
        play_choose_guide(play, true);
        follow_guide_to(2);
        for (int i = 0; i < 5; i++)
            act(ACTION_UNDO);
        while (!game_is_won(game())) {
            assert_lacks(status(), "You have moved");
            act(ACTION_MOVES[guide_path(&aided()->guide).steps[0]]);
        }
    }
}

static int longest_snake_of_guide(void) {
    int longest = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        open_seed(seed);
        play_choose_guide(play, true);
        while (!game_is_won(game())) {
            longest = max_int(longest, aided_step(aided())->snake.length);
            act(ACTION_MOVES[aided_path(aided()).steps[0]]);
        }
    }
    return longest;
}

TEST(the_guide_makes_long_snakes_only_once_their_lesson_is_done) {
    assert_int_equal(longest_snake_of_guide(), 2);
    play_note_lesson_done(play, LONG_SNAKE_LESSON);
    assert_true(aided()->knows_long_snakes);
    assert_int_equal(longest_snake_of_guide(), 4);
}

TEST(an_action_says_what_came_of_it) {
    open_layout("1 2 3/4 5 6/0 7 8");
    assert_true(outcome.is_new_board);
    act(ACTION_MOVE_UP);
    assert_int_equal(outcome.moves, 1);
    assert_false(outcome.is_new_board);
    assert_false(outcome.is_won);
    act(ACTION_UNDO);
    act(ACTION_SLIDE_RIGHT);
    assert_int_equal(outcome.moves, 2);
    assert_true(outcome.is_won);
    act(ACTION_QUIT);
    assert_true(outcome.quits);
}

TEST(an_arrow_against_a_wall_is_explained_only_before_the_first_move) {
    act(ACTION_MOVE_DOWN);
    assert_contains(status(), "The arrows move the blank: [arrows] changes that.");
    act(ACTION_MOVE_LEFT);
    assert_lacks(status(), "The arrows");
    act(ACTION_MOVE_DOWN);
    assert_lacks(status(), "The arrows");
}

TEST(after_a_finished_tile_is_moved_the_guide_speaks_only_of_that) {
    open_layout("1 2 3/4 0 5/7 8 6");
    act(ACTION_GUIDE);
    make_moves("U", HUMAN_PACE);
    assert_contains(status(), "You have moved 2");
    assert_lacks(status(), "Bring");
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
        PLAY_TEST(less_help_is_offered_after_a_stage_or_two_done_well),
        PLAY_TEST(a_stage_with_a_hint_or_many_spare_moves_earns_no_offer),
        PLAY_TEST(a_silent_guide_speaks_when_the_player_asks_or_strays),
        PLAY_TEST(moving_finished_work_is_pointed_out_and_can_be_taken_back),
        PLAY_TEST(undoing_a_finished_stage_or_following_the_guide_is_no_slip),
        PLAY_TEST(the_guide_makes_long_snakes_only_once_their_lesson_is_done),
        PLAY_TEST(an_action_says_what_came_of_it),
        PLAY_TEST(an_arrow_against_a_wall_is_explained_only_before_the_first_move),
        PLAY_TEST(after_a_finished_tile_is_moved_the_guide_speaks_only_of_that),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
