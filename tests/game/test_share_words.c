#include "../support/player.h"

#include "fifteen/game/share_words.h"
#include "fifteen/reader/solve_text.h"

// It lasts until the next call.
static const char *shared(void) {
    Text text = {0};
    PlayView now = view();
    share_write(&now, &text);
    const char *words = without_marks(text_string(&text));
    text_free(&text);
    return words;
}

static void assert_reads_back(Notation notation) {
    Text text = {0};
    share_write_solve(&game()->attempt, notation, &text);
    LayoutResult layout;
    Text rest = {0};
    Moves moves = {0};
    Message remark;
    if (!solve_text_split(text.data, text.length, (LayoutOptions){0}, &layout, &rest))
        stop_test("%s in:\n%s", layout.error.text, text.data);
    if (solve_text_read_moves(&rest, &layout, &moves, &remark) != notation)
        stop_test("%s in:\n%s", remark.text, text.data);
    assert_string_equal(remark.text, "");
    assert_layout(&layout.board, board_write(&game()->attempt.puzzle.start).text);
    assert_layout(&layout.goal, board_write(view().goal).text);
    assert_int_equal(moves.count, game()->played);
    assert_memory_equal(moves.steps, game()->moves.steps, (size_t)moves.count);
    moves_free(&moves);
    text_free(&rest);
    text_free(&text);
}

TEST(a_solve_that_is_copied_out_reads_back_on_any_size_and_goal_in_either_notation) {
    static const Size SIZES[] = {{2, 2}, {3, 2}, {2, 5}, {3, 3}, {4, 4}, {5, 5}, {9, 3}};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        for (GoalKind kind = 0; kind <= GOAL_CUSTOM; kind++) {
            Board goal = kind == GOAL_CUSTOM ? scramble_by_dropping(SIZES[i], &random)
                                             : goal_named(kind, SIZES[i]);
            reopen((Opening){.goal = &goal, .seed = &(uint64_t){3}});
            wander(2);
            solve_it(HUMAN_PACE);
            assert_reads_back(NOTATION_BLANK);
            assert_reads_back(NOTATION_TILE);
        }
}

TEST(the_solve_comes_only_after_the_win_and_apart_from_the_result) {
    open_layout("1 2 3/4 5 6/0 7 8");
    make_moves("R", HUMAN_PACE);
    assert_lacks(shared(), "#");
    make_moves("R", HUMAN_PACE);
    assert_contains(shared(), "with 2 moves\n\nYour solve, which spoils the puzzle, is\n"
                              "# 0:00.200\n1 2 3/4 5 6/0 7 8\nR2\n");
}

TEST(every_board_of_a_relay_shares_the_whole_race) {
    reopen((Opening){.size = {4, 4}, .series = SERIES_RELAY, .seed = &(uint64_t){7}});
    for (int board = 0; board < 3; board++) {
        solve_it(HUMAN_PACE);
        assert_contains(shared(), "this race with\nfifteen --size 4x4 --seed 7 --relay\n");
    }
    assert_contains(shared(), "fifteen 4x4 relay: ");
    assert_lacks(shared(), "spoils");
}

TEST(a_single_scramble_is_shared_as_no_race) {
    open_seed(7);
    assert_contains(shared(), "fifteen --size 4x4 --seed 7\n");
}

TEST(a_long_solve_is_cut_into_groups_and_a_custom_goal_into_rows) {
    Board goal = board_of("3 1 2/4 5 6/7 8 0");
    reopen((Opening){.goal = &goal, .seed = &(uint64_t){3}});
    solve_it(HUMAN_PACE);
    assert_contains(shared(), "fifteen 3x3, custom goal: ");
    const char *moves = strstr(shared(), "Goal:\n3 1 2/4 5 6/7 8 0\n");
    assert_non_null(moves);
    moves += strlen("Goal:\n3 1 2/4 5 6/7 8 0\n");
    assert_between((int64_t)strcspn(moves, " "), 12, 13);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_solve_that_is_copied_out_reads_back_on_any_size_and_goal_in_either_notation),
        PLAY_TEST(the_solve_comes_only_after_the_win_and_apart_from_the_result),
        PLAY_TEST(every_board_of_a_relay_shares_the_whole_race),
        PLAY_TEST(a_single_scramble_is_shared_as_no_race),
        PLAY_TEST(a_long_solve_is_cut_into_groups_and_a_custom_goal_into_rows),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
