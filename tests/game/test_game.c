#include "../support/check.h"

#include "fifteen/board/goal.h"
#include "fifteen/game/game.h"

static Game two_from_solved(void) {
    Board start = board_of("1 2 3/0 4 5");
    Board goal = goal_standard(start.size);
    Puzzle puzzle = puzzle_from(&start, &goal, ORIGIN_TYPED);
    return game_from(&puzzle);
}

TEST(the_clock_runs_from_the_first_move_to_the_last) {
    Game game = two_from_solved();
    assert_false(game_move(&game, LEFT, 1000)); // a bump
    assert_int_equal(game_time(&game, 2000), 0);
    assert_true(game_move(&game, RIGHT, 5000));
    assert_true(game_pause(&game, 5300));
    game_unpause(&game, 9000);
    assert_true(game_move(&game, RIGHT, 9200));
    assert_true(game_is_won(&game));
    assert_false(game_move(&game, UP, 9300));
    assert_false(game_undo(&game, 9300));
    assert_int_equal(game_time(&game, 20000), 500);
    assert_int_equal(game.played, 2);
    assert_true(game.attempt.marks[MARK_PAUSED]);
    game_free(&game);
}

TEST(undo_takes_a_move_off_and_a_new_move_ends_redo) {
    Game game = two_from_solved();
    assert_false(game_undo(&game, 0));
    assert_true(game_move(&game, UP, 0));
    assert_true(game_move(&game, RIGHT, 0));
    assert_true(game_undo(&game, 0));
    assert_int_equal(game.played, 1);
    assert_true(game_redo(&game, 0));
    assert_layout(&game.board, "2 0 3/1 4 5");
    game_restart(&game);
    assert_true(game.attempt.marks[MARK_RETRY]);
    assert_true(board_equal(&game.board, &game.attempt.puzzle.start));
    assert_true(game_redo(&game, 0));
    assert_true(game_undo(&game, 0));
    assert_true(game_move(&game, RIGHT, 0));
    assert_false(game_redo(&game, 0));
    game_free(&game);
}

TEST(each_move_that_stands_has_the_time_when_it_was_last_made) {
    Game game = two_from_solved();
    assert_true(game_move(&game, UP, 100));
    assert_true(game_undo(&game, 300));
    assert_true(game_move(&game, RIGHT, 350));
    assert_true(game_undo(&game, 400));
    assert_true(game_redo(&game, 700));
    assert_true(game_move(&game, RIGHT, 1100));
    int64_t *times;
    Moves line = attempt_line(&game.attempt, &times);
    AttemptCounts counts = attempt_count(&game.attempt);
    assert_memory_equal(times, ((int64_t[]){600, 1000}), 2 * sizeof *times);
    assert_int_equal(counts.moves, 2);
    assert_int_equal(counts.undos, 2);
    assert_int_equal(counts.slides, 1);
    moves_free(&line);
    free(times);
    game_free(&game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_runs_from_the_first_move_to_the_last),
        cmocka_unit_test(undo_takes_a_move_off_and_a_new_move_ends_redo),
        cmocka_unit_test(each_move_that_stands_has_the_time_when_it_was_last_made),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
