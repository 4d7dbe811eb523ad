// Which keys ask first, and that the others can be taken back.
#include "../support/player.h"

// What a player could lose.
typedef struct {
    Board board;
    int played;
    Standing standing;
    int dnfs;
    int arrows;
    int depth;
    int shelved;
} Stake;

static Stake stake_now(void) {
    return (Stake){game()->board,
                   game()->played,
                   standing_so_far(&game()->attempt),
                   all_time()->dnfs,
                   view().settings->values[SETTING_ARROWS],
                   view().settings->values[SETTING_DEPTH],
                   shelved()};
}

static bool is_intact(const Stake *was) {
    Stake is = stake_now();
    return board_equal(&is.board, &was->board) && is.played == was->played &&
           is.standing == was->standing && is.dnfs == was->dnfs && is.arrows == was->arrows &&
           is.depth == was->depth && is.shelved >= was->shelved;
}

// Presses the key, and if anything is lost, the key that the words name for taking it back.
static void assert_costs_nothing(Action action) {
    Stake before = stake_now();
    act(action);
    if (is_intact(&before))
        return;
    const char *named = strchr(status(), '[');
    if (!named)
        stop_test("%s names no key that takes it back", ACTION_INFO[action].name);
    Action way_back = action_named(message("%.*s", (int)strcspn(named + 1, "]"), named + 1).text);
    bool takes_two = strstr(named, "twice more");
    act(way_back);
    if (takes_two)
        act(way_back);
    if (!is_intact(&before))
        stop_test("%s has lost something", ACTION_INFO[action].name);
}

static void begin_afresh(PlayStyle style) {
    player_end(NULL);
    player_begin(NULL);
    open_seed(1);
    wander(3);
    open_seed(7);
    play_choose_setting(play, SETTING_STYLE, (int)style);
    play_choose_setting(play, SETTING_ARROWS, NOTATION_BLANK);
}

TEST(no_key_costs_a_speed_solve_anything_early_or_late) {
    static const int MOVES_MADE[] = {1, 13};
    for (Action action = 0; action < ACTIONS; action++) {
        if (!action_is(action, KIND_PLAY) || action == ACTION_UNDO)
            continue;
        for (int i = 0; i < COUNT_OF(MOVES_MADE); i++) {
            begin_afresh(PLAY_SPEED);
            wander(MOVES_MADE[i]);
            assert_costs_nothing(action);
        }
    }
}

static Message actions_that_ask(PlayStyle style) {
    Message names = NO_MESSAGE;
    for (Action action = 0; action < ACTIONS; action++) {
        if (!action_is_for_play(action))
            continue;
        begin_afresh(style);
        wander(1);
        act(action);
        if (*view().question.text)
            message_append(&names, " ", ACTION_INFO[action].name);
    }
    return names;
}

TEST(a_casual_player_is_asked_only_about_restart_and_auto_solve) {
    assert_string_equal(actions_that_ask(PLAY_CASUAL).text, "restart auto-solve");
}

TEST(a_speed_solver_is_also_asked_about_help) {
    assert_string_equal(actions_that_ask(PLAY_SPEED).text,
                        "restart hint guide watch-step auto-solve");
}

TEST(a_key_that_asks_does_its_job_at_the_second_press_in_a_row) {
    static const Action COSTLY[] = {ACTION_HINT, ACTION_GUIDE, ACTION_WATCH_STEP, ACTION_AUTO_SOLVE,
                                    ACTION_RESTART};
    for (int i = 0; i < COUNT_OF(COSTLY); i++) {
        begin_afresh(PLAY_SPEED);
        wander(1);
        Stake before = stake_now();
        act(COSTLY[i]);
        assert_contains(status(), message("Press [%s] again", ACTION_INFO[COSTLY[i]].name).text);
        play_interrupt(play, ACTION_MENU);
        assert_lacks(status(), "again");
        act(COSTLY[i]);
        assert_true(is_intact(&before));
        act(COSTLY[i]);
        assert_false(is_intact(&before));
    }
}

TEST(in_a_game_that_cannot_count_a_hint_is_one_key_and_no_dnf) {
    open_layout("15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
    play_choose_setting(play, SETTING_STYLE, PLAY_SPEED);
    play_choose_setting(play, SETTING_ARROWS, NOTATION_BLANK);
    wander(12);
    act(ACTION_HINT);
    assert_int_equal(aided()->aid, AID_HINT);
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->dnfs, 0);
}

TEST(before_the_first_move_nothing_asks) {
    open_seed(7);
    act(ACTION_AUTO_SOLVE);
    assert_int_equal(aided()->aid, AID_AUTO);
}

TEST(a_stray_scramble_can_be_taken_back_after_moves_have_landed_on_it) {
    open_seed(7);
    wander(12);
    act(ACTION_SCRAMBLE);
    wander(2);
    act(ACTION_BRING_BACK);
    solve_it(HUMAN_PACE);
    assert_int_equal(last_record()->entry.attempt.puzzle.seed, 7);
    assert_int_equal(all_time()->counted, 1);
    assert_int_equal(all_time()->dnfs, 0);
}

TEST(free_sliding_that_was_taken_as_a_puzzle_can_be_brought_back) {
    make_moves("LU", 1);
    act(ACTION_TAKE_POSITION);
    assert_contains(status(), "[bring-back] brings it back");
    act(ACTION_BRING_BACK);
    assert_false(game_is_puzzle(game()));
    assert_int_equal(game()->played, 2);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(no_key_costs_a_speed_solve_anything_early_or_late),
        PLAY_TEST(a_casual_player_is_asked_only_about_restart_and_auto_solve),
        PLAY_TEST(a_speed_solver_is_also_asked_about_help),
        PLAY_TEST(a_key_that_asks_does_its_job_at_the_second_press_in_a_row),
        PLAY_TEST(in_a_game_that_cannot_count_a_hint_is_one_key_and_no_dnf),
        PLAY_TEST(before_the_first_move_nothing_asks),
        PLAY_TEST(a_stray_scramble_can_be_taken_back_after_moves_have_landed_on_it),
        PLAY_TEST(free_sliding_that_was_taken_as_a_puzzle_can_be_brought_back),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
