// The code of the large tables, on small boards.
#include "../support/output.h"
#include "../support/reference.h"
#include "../support/shell.h"
#include "solver/optimal/permutation.h"
#include "solver/optimal/table_ida.h"

#include "fifteen/board/goal.h"
#include "fifteen/solver/solver.h"
#include "fifteen/store/table_file.h"

#include <stdio.h>
#include <stdlib.h>

static Tables *built(const Board *goal, Partition partition) {
    Search search = search_begin(&DEFAULT_SOLVE_OPTIONS);
    Tables *tables = tables_new(goal, partition);
    assert_int_equal(tables_build(tables, &search), SOLVE_DONE);
    return tables;
}

static int length_by(const Tables *tables, const Board *board) {
    SolveOptions options = DEFAULT_SOLVE_OPTIONS;
    Search search = search_begin(&options);
    Moves moves = {0};
    assert_int_equal(
        table_ida_solve(tables, board, (PassLimits){NO_NODE_LIMIT, 0}, &search, &moves),
        SOLVE_DONE);
    assert_leads_to(board, &moves, &tables->goal);
    int length = moves.count;
    moves_free(&moves);
    return length;
}

TEST(the_worked_example_of_the_lehmer_code_holds) {
    uint16_t swapped[24];
    assert_int_equal(permutation_rank((uint8_t[]){2, 0, 3, 1}, 4), 13);
    permutation_list_swaps(4, 1, swapped);
    assert_int_equal(swapped[13], permutation_rank((uint8_t[]){2, 3, 0, 1}, 4));
}

TEST(a_group_of_eight_tiles_knows_every_distance_on_3x3) {
    Board goal = goal_standard((Size){3, 3});
    Tables *tables = built(&goal, (Partition){"aaaaaaaa"});
    uint8_t *distances = distances_from(&goal);
    for (int number = 0; number < layout_count(goal.size); number += 7) {
        Board board = layout_numbered(goal.size, number);
        Placement at;
        if (distances[number] != UNREACHED)
            assert_int_equal(tables_locate(tables, &board, number % VIEWS, 0, &at),
                             distances[number]);
    }
    free(distances);
    tables_free(tables);
}

TEST(stored_tables_with_groups_of_different_sizes_give_shortest_solutions) {
    Board goal = goal_standard((Size){4, 3});
    Tables *original = built(&goal, (Partition){"aaaabbbbbbb"});
    Tables *loaded = tables_new(&goal, original->partition);
    Message error;
    TableImage image;
    assert_true(table_file_write(tables_image(original), &error));
    assert_true(table_file_load(&image));
    assert_true(tables_adopt(loaded, image));
    Random random = {1};
    Moves moves = {0};
    for (int round = 0; round < 20; round++) {
        Board board = scrambled(goal.size, SCRAMBLE_FULL, &random, &moves);
        assert_int_equal(length_by(loaded, &board), manhattan_search(&board));
    }
    moves_free(&moves);
    tables_free(original);
    tables_free(loaded);
}

static void write_file(const char *bytes, size_t count) {
    FILE *file = fopen(table_file_name().text, "w");
    if (!file || fwrite(bytes, 1, count, file) != count || fclose(file) != 0)
        stop_test("cannot write the tables");
}

TEST(a_file_cut_or_changed_anywhere_is_not_used) {
    uint64_t words[13] = {1, 2, 3};
    Message error;
    TableImage image;
    assert_int_equal(table_file_read(&image, &error), TABLE_FILE_MISSING);
    assert_true(table_file_write((TableImage){words, COUNT_OF(words)}, &error));
    assert_starts_with(shell_output("fifteen tables status"), "ready: ");
    Text file = file_text(table_file_name().text);
    for (size_t at = 0; at < file.length; at++) {
        write_file(file.data, at);
        assert_int_equal(table_file_read(&image, &error), TABLE_FILE_UNUSABLE);
        file.data[at] ^= 4;
        write_file(file.data, file.length);
        assert_int_equal(table_file_read(&image, &error), TABLE_FILE_UNUSABLE);
        file.data[at] ^= 4;
    }
    text_free(&file);
    assert_int_equal(table_file_remove(&error), TABLE_FILE_GOOD);
    assert_int_equal(table_file_read(&image, &error), TABLE_FILE_MISSING);
}

TEST(a_sound_file_of_other_tables_is_not_used) {
    uint64_t words[64] = {0};
    Message error;
    assert_true(table_file_write((TableImage){words, COUNT_OF(words)}, &error));
    Solver solver = {.load_large = table_file_load, .untabled_nodes = INT32_MAX};
    Board board = board_of("15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5");
    Board goal = goal_standard(board.size);
    Solution solution = {0};
    assert_int_equal(solver_solve(&solver, &board, &goal, &DEFAULT_SOLVE_OPTIONS, &solution),
                     SOLVE_DONE);
    assert_true(tables_are_small(solver.tables));
    assert_leads_to(&board, &solution.moves, &goal);
    moves_free(&solution.moves);
    solver_free(&solver);
}

// Each such board is searched from half of its first moves.
TEST(boards_that_are_their_own_mirror_image_get_shortest_solutions) {
    Board goal = goal_standard((Size){3, 3});
    Tables *tables = built(&goal, tables_small_partition(goal.size));
    uint8_t *distances = distances_from(&goal);
    static const int MIRRORED_TILE[] = {0, 1, 4, 7, 2, 5, 8, 3, 6};
    int tried = 0;
    for (int number = 0; number < layout_count(goal.size); number++) {
        Board board = layout_numbered(goal.size, number);
        bool is_own_image = distances[number] != UNREACHED;
        for (int cell = 0; cell < 9; cell++)
            is_own_image &=
                board.tiles[cell % 3 * 3 + cell / 3] == MIRRORED_TILE[board.tiles[cell]];
        if (is_own_image)
            assert_int_equal(length_by(tables, &board), distances[number]);
        tried += is_own_image;
    }
    assert_int_equal(tried,
                     3 * 2 * 6 * 8 / 2); // the diagonal, the pairs and their turns; half solve
    free(distances);
    tables_free(tables);
}

TEST(the_forecast_is_near_the_work_and_a_known_length_ends_the_search) {
    enum { LENGTH = 64 }; // the board needs more, so that each pass is made in full
    Board board = board_of("0 15 8 4/12 11 7 5/14 10 6 3/13 2 9 1");
    Board goal = goal_standard(board.size);
    Tables *tables = built(&goal, tables_small_partition(goal.size));
    SolveOptions options = DEFAULT_SOLVE_OPTIONS;
    Search search = search_begin(&options);
    Moves moves = {0};
    assert_int_equal(table_ida_solve(tables, &board, (PassLimits){10000, LENGTH}, &search, &moves),
                     SOLVE_STOPPED);
    assert_in_range(search.progress.lower_bound, 0, LENGTH - 4);
    int64_t forecast = table_ida_forecast(&search, LENGTH);
    assert_int_equal(
        table_ida_solve(tables, &board, (PassLimits){NO_NODE_LIMIT, LENGTH}, &search, &moves),
        SOLVE_DONE);
    assert_int_equal(search.progress.lower_bound, LENGTH);
    assert_int_equal(moves.count, 0);
    assert_between(forecast, search.last_pass_nodes / 2 + 1, 3 * search.last_pass_nodes - 1);
    assert_int_equal(table_ida_forecast(&search, LENGTH), 0);
    tables_free(tables);
}

TEST(tables_are_not_written_without_their_lock) {
    uint64_t words[1] = {0};
    Message error;
    shell_line("mkdir -p ~/.cache/fifteen/lock");
    assert_false(table_file_write((TableImage){words, COUNT_OF(words)}, &error));
    assert_contains(error.text, "directory");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_worked_example_of_the_lehmer_code_holds),
        SCRATCH_TEST(a_group_of_eight_tiles_knows_every_distance_on_3x3),
        SCRATCH_TEST(stored_tables_with_groups_of_different_sizes_give_shortest_solutions),
        SCRATCH_TEST(a_file_cut_or_changed_anywhere_is_not_used),
        SCRATCH_TEST(a_sound_file_of_other_tables_is_not_used),
        SCRATCH_TEST(boards_that_are_their_own_mirror_image_get_shortest_solutions),
        SCRATCH_TEST(the_forecast_is_near_the_work_and_a_known_length_ends_the_search),
        SCRATCH_TEST(tables_are_not_written_without_their_lock),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
