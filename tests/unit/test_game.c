#include "../support/check.h"

#include "fifteen/game/records.h"
#include "fifteen/game/save.h"

static Game two_from_solved(Origin origin) {
    Board start = board_of("1 2 3/0 4 5");
    return game_from(&start, origin);
}

TEST(the_clock_runs_from_the_first_move_to_the_last) {
    Game game = two_from_solved(ORIGIN_TYPED);
    assert_false(game_move(&game, LEFT, 1000)); // a bump
    assert_int_equal(game_time(&game, 2000), 0);
    assert_true(game_move(&game, RIGHT, 5000));
    assert_true(game_pause(&game, 5300));
    game_unpause(&game, 9000);
    assert_true(game_move(&game, RIGHT, 9200));
    assert_true(game_is_won(&game));
    assert_false(game_move(&game, UP, 9300) || game_undo(&game, 9300));
    assert_int_equal(game_time(&game, 20000), 500);
    assert_int_equal(game.played, 2);
    assert_true(game.marks[MARK_PAUSED]);
    game_free(&game);
}

TEST(undo_takes_a_move_off_and_a_new_move_ends_redo) {
    Game game = two_from_solved(ORIGIN_TYPED);
    assert_false(game_undo(&game, 0));
    assert_true(game_move(&game, UP, 0) && game_move(&game, RIGHT, 0) && game_undo(&game, 0));
    assert_int_equal(game.played, 1);
    assert_true(game_redo(&game, 0));
    assert_layout(&game.board, "2 0 3/1 4 5");
    game_restart(&game);
    assert_true(game.marks[MARK_RETRY] && board_equal(&game.board, &game.start));
    assert_true(game_move(&game, RIGHT, 0));
    assert_false(game_redo(&game, 0));
    game_free(&game);
}

static void begin_seed(Save *session, uint64_t seed, bool touch) {
    Game game;
    Moves way = {0};
    assert_true(game_from_seed(&game, DEFAULT_SIZE, ORIGIN_FULL, seed, &way));
    moves_free(&way);
    save_begin(session, game, 0);
    if (touch && !game_move(&session->game, UP, 0))
        game_move(&session->game, DOWN, 0);
}

TEST(games_in_progress_are_shelved_and_all_come_back) {
    static const uint64_t TURNS[] = {2, 1, 2};
    Save session = save_new();
    for (uint64_t seed = 1; seed <= 4; seed++)
        begin_seed(&session, seed, seed <= 2);
    assert_int_equal(session.shelved, 2);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        save_bring_back(&session, 0, 0);
        assert_int_equal(session.game.seed, TURNS[i]);
    }
    assert_true(save_continue(&session, DEFAULT_SIZE, ORIGIN_FULL, 1, 0));
    assert_int_equal(session.game.seed, 1);
    assert_false(save_continue(&session, DEFAULT_SIZE, ORIGIN_DAILY, 1, 0));
    begin_seed(&session, 2, false);
    assert_true(session.game.marks[MARK_RETRY]);
    for (uint64_t seed = 100; seed < 130; seed++)
        begin_seed(&session, seed, true);
    assert_int_equal(session.shelved, SHELF_MAX);
    assert_int_equal(session.shelf[0].seed, 128);
    save_free(&session);
}

static void add_solve(Records *records, int64_t time, Origin origin, Mark mark) {
    Solve solve = {.game = two_from_solved(origin), .par = 1};
    solve.game.elapsed = time;
    solve.game.played = 2;
    solve.game.marks[mark] = true;
    assert_true(records_add(records, solve));
}

TEST(only_first_unassisted_full_scrambles_count) {
    static const int64_t TIMES[] = {21662, 13972, 19391, 18985, 15613, 17350,
                                    31398, 20526, 16639, 28678, 18152, 17857};
    static Records records;
    const Stats *stats = records_stats(&records, (Size){3, 2});
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        add_solve(&records, TIMES[i], i % 2 ? ORIGIN_FULL : ORIGIN_DAILY, MARK_PAUSED);
        add_solve(&records, 1, ORIGIN_FULL, i % 2 ? MARK_ASSISTED : MARK_RETRY);
        add_solve(&records, 1, i % 2 ? ORIGIN_EASY : ORIGIN_TYPED, MARK_RESUMED);
    }
    Text text = {0};
    stats_write(stats, &text);
    assert_contains(text.data, "Solves          36 (12 counted)\nBest time       0:13.972\n");
    assert_contains(text.data, "Moves over par  1.0 on average");
    assert_contains(text.data, "ao5     0:18.845  0:17.316\nao12    0:19.485  0:19.485\nao50    -");
    text_free(&text);
    Stats before = *stats;
    add_solve(&records, 9000, ORIGIN_FULL, MARK_PAUSED);
    assert_string_equal(stats_new_bests(&before, stats).text, "time, ao12");
    records_free(&records);
}

TEST(an_average_drops_five_percent_rounded_up_at_each_end) {
    int64_t times[100];
    for (int span = 50; span <= 100; span += 50) {
        int trim = span == 50 ? 3 : 5;
        int64_t kept = 0;
        for (int64_t i = 0; i < span; i++) {
            times[i * 7 % span] = i * i * (span - 2 * trim);
            kept += i >= trim && i < span - trim ? i * i : 0;
        }
        assert_int_equal(trimmed_mean(times, span), kept);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_runs_from_the_first_move_to_the_last),
        cmocka_unit_test(undo_takes_a_move_off_and_a_new_move_ends_redo),
        cmocka_unit_test(games_in_progress_are_shelved_and_all_come_back),
        cmocka_unit_test(only_first_unassisted_full_scrambles_count),
        cmocka_unit_test(an_average_drops_five_percent_rounded_up_at_each_end),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
