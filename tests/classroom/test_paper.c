// Reading the sheet that a class was given.
#include "../support/books.h"

#include "fifteen/classroom/worksheet.h"

static Message refusal(const char *text, const char *goal) {
    Paper paper;
    Message error = NO_MESSAGE;
    assert_false(paper_read(text, (LayoutOptions){0}, goal, &paper, &error));
    paper_free(&paper);
    return error;
}

TEST(a_sheet_that_is_damaged_is_refused_with_the_cause) {
    assert_string_equal(refusal(PAGE_1 "1 2 3/4 5 5/7 8 0\n", NULL).text,
                        "line 4: 5 appears twice and 6 is missing");
    assert_string_equal(refusal("Homework\n", NULL).text, "there is no board");
    assert_string_equal(refusal("Name:\nBoard 2\n1 2/0 3\n", NULL).text,
                        "the last board is number 2, but there are 1");
    assert_contains(refusal(PAGE_1, "sprial").text, "line 1: --goal: \"sprial\" is not standard");
}

TEST(pages_that_disagree_on_the_notation_are_refused) {
    Message text = message("Name:\n%s\n" PAGE_1 "Name:\n%s\n" PAGE_2,
                           WORKSHEET_MOVERS[NOTATION_BLANK], WORKSHEET_MOVERS[NOTATION_TILE]);
    assert_contains(refusal(text.text, NULL).text, "do not agree on whose moves the letters are");
}

TEST(only_a_line_for_the_name_starts_a_page) {
    Paper paper = paper_of("Name:\n" PAGE_1 "Write yours after Name: above\n" PAGE_2);
    assert_int_equal(paper.pages, 1);
    paper_free(&paper);
}

TEST(with_the_goal_second_each_line_is_a_board_and_its_goal) {
    Paper paper;
    assert_true(paper_read("# pairs\n1 2 0 3  0 1 2 3\n\n", (LayoutOptions){.is_goal_second = true},
                           NULL, &paper, &NO_MESSAGE));
    assert_int_equal(paper.count, 1);
    assert_layout(&paper.boards[0].goal, "0 1/2 3");
    paper_free(&paper);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_that_is_damaged_is_refused_with_the_cause),
        cmocka_unit_test(pages_that_disagree_on_the_notation_are_refused),
        cmocka_unit_test(only_a_line_for_the_name_starts_a_page),
        cmocka_unit_test(with_the_goal_second_each_line_is_a_board_and_its_goal),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
