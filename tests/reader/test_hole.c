// Where the blank is, when no 0 says so.
#include "../support/readings.h"

TEST(a_place_that_is_in_doubt_is_refused) {
    static const Case CASES[] = {
        {"1 2 3\n* 4 6 *\n7 5 8",
         "line 2: the blank's place is not clear: mark the blank with 0 or _"},
        {"1 2 3\nsee this 4 6\n7 5 8",
         "line 2: the blank's place is not clear: mark the blank with 0 or _"},
        {"Start:  1 2\n3 4 5\n6 7 8", "line 1: in the start, row 1 has 2 cells where the others "
                                      "have 3: mark the blank with 0 or _"},
    };
    assert_cases(as_layout, CASES);
}

TEST(the_last_number_is_the_blank_if_no_row_can_have_been_lost) {
    static const Case CASES[] = {
        {"1,2\n3,4\nThank you",
         "1 2/3 0 (\"Thank you\" is skipped as text; 4 is read as the blank)"},
        {"1 2\n3 4\nsee you soon",
         "1 2/3 0 (\"see you soon\" is skipped as text; 4 is read as the blank)"},
        {"{{1,2},{3,4}};", "1 2/3 0 (4 is read as the blank)"},
    };
    assert_cases(as_layout, CASES);
}

TEST(boxes_and_columns_show_the_place) {
    static const Case CASES[] = {
        {"Start   Goal\n1       1 2\n3 2     3 0",
         "1 0/3 2 to standard (the empty place in row 1, column 2 is read as the blank)"},
        {"[1][2]\n[ ][3]", "1 2/0 3"},
    };
    assert_cases(as_layout, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_that_is_in_doubt_is_refused),
        cmocka_unit_test(the_last_number_is_the_blank_if_no_row_can_have_been_lost),
        cmocka_unit_test(boxes_and_columns_show_the_place),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
