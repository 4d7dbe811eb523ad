// Once a game has a move in it, no single key may lose anything.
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
    bool is_quitting;
} Stake;

static Stake stake_now(void) {
    return (Stake){game()->board,
                   game()->played,
                   standing_so_far(&game()->attempt),
                   all_time()->dnfs,
                   view().settings->values[SETTING_ARROWS],
                   view().settings->values[SETTING_DEPTH],
                   shelved(),
                   outcome.quits};
}

static bool is_intact(const Stake *was) {
    Stake is = stake_now();
    return board_equal(&is.board, &was->board) && is.played == was->played &&
           is.standing == was->standing && is.dnfs == was->dnfs && is.arrows == was->arrows &&
           is.depth == was->depth && is.shelved >= was->shelved && !is.is_quitting;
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
    act(action_named(message("%.*s", (int)strcspn(named + 1, "]"), named + 1).text));
    if (!is_intact(&before))
        stop_test("%s has lost something", ACTION_INFO[action].name);
}

TEST(no_key_costs_a_timed_solve_anything_early_or_late) {
    for (Action action = 0; action < ACTIONS; action++)
        for (int moves = 1; moves < 20 && action_is_for_play(action) &&
                            action_arrow(action) == DIRECTIONS && action != ACTION_UNDO;
             moves += 12) {
            player_end(NULL);
            player_begin(NULL);
            open_seed(1);
            wander(3);
            open_seed(7);
            wander(moves);
            assert_costs_nothing(action);
        }
}

TEST(a_key_that_asks_does_its_job_at_the_second_press_in_a_row) {
    static const Action COSTLY[] = {ACTION_HINT,       ACTION_GUIDE,   ACTION_WATCH_STEP,
                                    ACTION_AUTO_SOLVE, ACTION_RESTART, ACTION_DEPTH,
                                    ACTION_ARROWS,     ACTION_QUIT};
    for (int i = 0; i < COUNT_OF(COSTLY); i++) {
        player_end(NULL);
        player_begin(NULL);
        open_seed(7);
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
    wander(12);
    act(ACTION_HINT);
    assert_int_equal(aided()->aid, AID_HINT);
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->dnfs, 0);
}

TEST(even_a_casual_game_is_not_given_away_or_wiped_by_one_key) {
    static const Action COSTLY[] = {ACTION_GUIDE, ACTION_AUTO_SOLVE, ACTION_RESTART, ACTION_ARROWS};
    open_layout("worksheet");
    wander(1);
    for (int i = 0; i < COUNT_OF(COSTLY); i++) {
        act(COSTLY[i]);
        assert_contains(status(), "again to do it");
    }
    assert_int_equal(game()->played, 1);
    assert_false(game()->attempt.marks[MARK_ASSISTED]);
}

TEST(before_the_first_move_nothing_asks) {
    open_seed(7);
    act(ACTION_GUIDE);
    assert_non_null(aided_step(aided()));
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
        PLAY_TEST(no_key_costs_a_timed_solve_anything_early_or_late),
        PLAY_TEST(a_key_that_asks_does_its_job_at_the_second_press_in_a_row),
        PLAY_TEST(in_a_game_that_cannot_count_a_hint_is_one_key_and_no_dnf),
        PLAY_TEST(even_a_casual_game_is_not_given_away_or_wiped_by_one_key),
        PLAY_TEST(before_the_first_move_nothing_asks),
        PLAY_TEST(a_stray_scramble_can_be_taken_back_after_moves_have_landed_on_it),
        PLAY_TEST(free_sliding_that_was_taken_as_a_puzzle_can_be_brought_back),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
