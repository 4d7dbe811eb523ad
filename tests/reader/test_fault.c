// An error names its line and its cause.
#include "../support/readings.h"

TEST(a_wrong_cell_is_named) {
    static const Case CASES[] = {
        {"1 2 3\n4 5x 6\n7 5 8", "line 2: \"5x\" in row 2 is not a number"},
        {"1 2 3\n4 None 6\n7 ten 8", "line 2: there are two blanks, and 5 is missing"},
        {"1 _\n2 ten", "line 2: \"ten\" in row 2 is not a number, and 3 is missing"},
        {"1.abc 2 0 3", "\"abc\" at place 1 is not a number, and 1 is missing"},
        {"3 4\n1.abc 2 0 3", "line 2: \"abc\" at place 1 is not a number, and 1 is missing"},
        {"1 2 3\n4 B 6\n7 ten 8", "line 3: \"ten\" in row 3 is not a number, and 5 is missing"},
        {"1 2 3\n4 5 6\n7 7 9", "line 3: 7 appears twice and 8 is missing"},
    };
    assert_cases(as_layout, CASES);
}

TEST(a_list_that_fits_no_size_is_told_what_it_could_be) {
    static const Case CASES[] = {
        {"1 2 3 4 5 6 7 8 9 10 10 0 11", "13 numbers make no board, and 10 appears twice"},
        {"3 4\n1 2 3 4 5 6 7 8 9 10 11 0", "line 1: 12 cells could be 4x3 or 3x4: give rows"},
        {"Mine\n1 2 3 4 5 6 7 8 9 10 11 0",
         "line 2: 12 cells could be 6x2 or 4x3 or 3x4 or 2x6: give rows"},
    };
    assert_cases(as_layout, CASES);
}

TEST(a_text_with_no_board_is_quoted_on_one_line) {
    static const Case CASES[] = {
        {"Hello\nthere", "there is no layout in \"Hello there\": give numbers and not letters, "
                         "like 1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"},
        {"solved it", "there is no layout in \"solved it\": give numbers and not letters, like 1 2 "
                      "3 4/5 6 7 8/9 10 11 12/13 15 14 0"},
        {"a bad face", "there is no layout in \"a bad face\": give numbers and not letters, like 1 "
                       "2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"},
    };
    assert_cases(as_layout, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_cell_is_named),
        cmocka_unit_test(a_list_that_fits_no_size_is_told_what_it_could_be),
        cmocka_unit_test(a_text_with_no_board_is_quoted_on_one_line),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
