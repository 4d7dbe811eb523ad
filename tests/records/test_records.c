#include "../support/results.h"

#include "fifteen/board/goal.h"

TEST(records_are_kept_apart_by_goal) {
    Board spiral = goal_named(GOAL_SPIRAL, DEFAULT_SIZE);
    open_seed(1);
    solve_it(HUMAN_PACE);
    reopen((Opening){.goal = &spiral});
    act(ACTION_SCRAMBLE);
    assert_int_equal(all_time()->solves, 0);
    assert_solve_is(STANDING_COUNTED);
    assert_layout(&game()->board, board_write(&spiral).text);
    assert_int_equal(view().records->category_count, 2);
}

TEST(each_best_knows_its_solve_and_moves_on_when_that_is_deleted) {
    static const int PACE_BY_SEED[] = {300, 100, 500};
    for (int seed = 0; seed < COUNT_OF(PACE_BY_SEED); seed++) {
        open_seed((uint64_t)seed);
        solve_it(PACE_BY_SEED[seed]);
    }
    const Record *best = records_best(view().records, view().category, BEST_TIME);
    assert_int_equal(best->entry.attempt.puzzle.seed, 1);
    assert_null(records_best(view().records, view().category, BEST_AVERAGE));
    assert_int_equal(records_best(view().records, view().category, BEST_SLIDES)->counts.slides,
                     all_time()->fewest_slides);
    edit_records(ACTION_DELETE, best, "Deleted");
    best = records_best(view().records, view().category, BEST_TIME);
    assert_int_equal(record_time(best), all_time()->best_time);
    assert_int_not_equal(best->entry.attempt.puzzle.seed, 1);
}

TEST(undos_are_shown_and_count_toward_fewest_moves) {
    open_seed(7);
    wander(40);
    for (int i = 0; i < 40; i++) {
        pass_time(HUMAN_PACE);
        act(ACTION_UNDO);
    }
    assert_solve_is(STANDING_COUNTED);
    assert_contains(status(), "and 40 undos");
    assert_int_equal(all_time()->fewest_moves, game()->played + 80);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(records_are_kept_apart_by_goal),
        PLAY_TEST(each_best_knows_its_solve_and_moves_on_when_that_is_deleted),
        PLAY_TEST(undos_are_shown_and_count_toward_fewest_moves),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
