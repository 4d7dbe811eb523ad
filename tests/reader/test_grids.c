// Texts of several boards: a board to a grid, or a board to a line.
#include "../support/readings.h"
#include "../support/texts.h"

#include "fifteen/board/goal.h"
#include "fifteen/reader/batch.h"
#include "fifteen/reader/grids.h"

#include <inttypes.h>
#include <string.h>

static void add_result(bool is_read, const LayoutResult *result, uint64_t line, Text *results) {
    if (!is_read)
        text_add(results, "invalid at %" PRIu64 "; ", line);
    else if (result->has_goal)
        text_add(results, "%s to %s; ", board_write(&result->board).text,
                 goal_write(&result->goal).text);
    else
        text_add(results, "%s; ", board_write(&result->board).text);
}

static void add_grid(void *results, const Grid *grid) {
    LayoutResult result;
    bool is_read =
        layout_read(text_string(&grid->text), grid->text.length, (LayoutOptions){0}, &result);
    add_result(is_read, &result, grid_line_of(grid, &result), results);
}

static void assert_grids(const char *text, const char *expected) {
    Text results = {0};
    GridSplitter *splitter = grids_start(ANY_SIZE, add_grid, &results);
    for (const char *next = text; *next;) {
        const char *line = next;
        grids_feed(splitter, line, text_take_line(&next));
    }
    grids_finish(splitter);
    if (strcmp(text_string(&results), expected) != 0)
        stop_test("expected %s\nbut got  %s\nfrom:\n%s", expected, text_string(&results), text);
    text_free(&results);
}

TEST(grids_are_told_apart_whatever_comes_between_them) {
    static const Size SIZES[] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {4, 4}, {4, 3}, {2, 6}, {7, 7}};
    static const char *const BETWEEN[] = {"", "\n", "Case 2:\n", "\nNext puzzle\n", "# next\n"};
    static const char *const BLANKS[] = {"0", "0", "_", "x"};
    static const Form FORMS[] = {{"", "", " ", "", "\n", "\n", "", 0},
                                 {"", "", ",", "", "\n", "\n", "", 0},
                                 {"", "[", ", ", "]", "\n", "\n", "", 0},
                                 {"", "", " ", "", "/", "\n", "", 0},
                                 {"+--+\n", "| ", " | ", " |", "\n+--+\n", "\n+--+\n", "", 2}};
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        Size size = PICK(&random, SIZES);
        Form form = PICK(&random, FORMS);
        bool shows_gaps = strchr(form.between, '|') || strcmp(form.between, ",") == 0;
        form.blank = shows_gaps && random_below(&random, 2) == 0 ? "" : PICK(&random, BLANKS);
        const char *between = PICK(&random, BETWEEN);
        Text text = {0};
        Text expected = {0};
        for (int i = 0; i < 3; i++) {
            Board board = often_nearly_solved(size, &random);
            Text grid = written(&board, &form);
            text_add(&text, "%s%s", between, grid.data);
            text_add(&expected, "%s; ", board_write(&board).text);
            text_free(&grid);
        }
        assert_grids(text.data, expected.data);
        text_free(&text);
        text_free(&expected);
    }
}

TEST(a_typo_costs_only_its_own_grid_and_names_its_line) {
    assert_grids("1 2 3\n4 5 6\n7 8 8\n1 2 3\n4 5 6\n7 0 8\n", "invalid at 3; 1 2 3/4 5 6/7 0 8; ");
    assert_grids("1 2\n3 0\n\nOne more\n1 2\n3 4\nfive None\n\n1 2\n0 3\n",
                 "1 2/3 0; invalid at 7; 1 2/0 3; ");
    assert_grids("1 2 3\n4 5 6\n# 7 eight\n\n1 2\n0 3\n", "invalid at 3; 1 2/0 3; ");
}

TEST(sizes_counts_and_closing_zeros_are_no_rows) {
    assert_grids("2\n3 3\n1 2 3\n4 5 6\n7 0 8\n3 2\n3 2 1\n4 5 0\n0 0\n",
                 "1 2 3/4 5 6/7 0 8; 3 2 1/4 5 0; ");
    assert_grids("2\n1 2\n0 3\n3\n1 2 3\n4 5 6\n7 0 8\n0\n", "1 2/0 3; 1 2 3/4 5 6/7 0 8; ");
    assert_grids("3x2\n1 2 3 4 0 5\n2x3\n1 2 3 4 0 5\n", "1 2 3/4 0 5; 1 2/3 4/0 5; ");
    assert_grids("123\n405\n786\n\n123456708\n", "1 2 3/4 0 5/7 8 6; 1 2 3/4 5 6/7 0 8; ");
}

TEST(a_goal_before_the_first_grid_stands_for_all_and_any_other_for_the_grid_before_it) {
    assert_grids("Goal: blank-first\n1 2\n0 3\n\n1 0\n2 3\nGoal: standard\n1 2\n0 3\n",
                 "1 2/0 3 to blank-first; 1 0/2 3 to blank-first; 1 2/0 3 to standard; ");
    assert_grids("Goal:\n3 2\n0 1\nStart:\n1 2\n0 3\n\n1 0\n2 3\n",
                 "1 2/0 3 to 3 2/0 1; 1 0/2 3 to 3 2/0 1; ");
    assert_grids("1 2\n0 3\n\nGoal: blank-first\n\n1 0\n2 3\n",
                 "1 2/0 3 to blank-first; 1 0/2 3; ");
    assert_grids("Start:\n1 2\n0 3\nGoal:\n3 2\n0 1\nStart:\n1 0\n2 3\n->\n3 2\n0 1\n",
                 "1 2/0 3 to 3 2/0 1; 1 0/2 3 to 3 2/0 1; ");
}

static void assert_batch(const char *text, const char *expected) {
    Text results = {0};
    Numbering numbering = {0};
    for (uint64_t number = 1; *text; number++) {
        const char *line = text;
        size_t length = text_take_line(&text);
        LayoutResult result;
        bool is_read = batch_read_line(&numbering, line, length, (LayoutOptions){0}, &result);
        add_result(is_read, &result, number, &results);
    }
    assert_string_equal(text_string(&results), expected);
    text_free(&results);
}

TEST(a_number_in_front_of_a_line_is_skipped_only_if_it_counts_or_stands_apart) {
    assert_batch("1 3 1 2 0\n2 1 0 2 3\n3 1 1 2 0\n4 1 2 3\n",
                 "3 1/2 0; 1 0/2 3; invalid at 3; 1 2/3 0; ");
    assert_batch("0,1,,2,3\n1,1,2,3,\n", "1 0/2 3; 1 2/3 0; ");
    assert_batch("17\t1 2 0 3\n9   1 2/0 3\n", "1 2/0 3; 1 2/0 3; ");
    assert_batch("0 1 2 3\n7 1 2 0 3\n", "0 1/2 3; invalid at 2; ");
}

TEST(counts_sizes_and_rules_are_no_rows) {
    static const Case CASES[] = {
        {"2\n1 2\n0 3\n\n1 2\n3 0", "1 2/0 3; 1 2/3 0"},
        {"3\n1 2\n0 3\n\n1 2\n3 0", "1 2/0 3; 1 2/3 0 (it says 3)"},
        {"a +- b +- c\n1 2 3\n4 0 6\n7 5 8", "1 2 3/4 0 6/7 5 8"},
        {"1 2 3\n-----\n4 0 6\n-----\n7 5 8\n1 2 3\n0 4 6\n7 5 8",
         "1 2 3/4 0 6/7 5 8; 1 2 3/0 4 6/7 5 8"},
        {"size 2x2\n1 2\n0 3\nsize 2x2\n1 2\n3 0", "1 2/0 3; 1 2/3 0"},
        {"2\n1 2\n0 3\n2 2\n1 2\n3 0", "1 2/0 3; 1 2/3 0"},
    };
    assert_cases(as_grids, CASES);
}

TEST(the_last_row_stays_with_its_grid) {
    static const Case CASES[] = {
        {"1 2\n3 4\n5\n\n1 2\n0 3", "1 2/3 4/5 0; 1 2/0 3"},
        {"+--+--+ +--+--+\n| 1| 2| | 1| 2|\n|  | 3| | 3|  |\n+--+--+ +--+--+", "1 2/0 3; 1 2/3 0"},
        {"1 2\n3 4 x 5\n\n1 2\n0 3", "invalid at 2; 1 2/0 3"},
    };
    assert_cases(as_grids, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_are_told_apart_whatever_comes_between_them),
        cmocka_unit_test(a_typo_costs_only_its_own_grid_and_names_its_line),
        cmocka_unit_test(sizes_counts_and_closing_zeros_are_no_rows),
        cmocka_unit_test(
            a_goal_before_the_first_grid_stands_for_all_and_any_other_for_the_grid_before_it),
        cmocka_unit_test(a_number_in_front_of_a_line_is_skipped_only_if_it_counts_or_stands_apart),
        cmocka_unit_test(counts_sizes_and_rules_are_no_rows),
        cmocka_unit_test(the_last_row_stays_with_its_grid),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
