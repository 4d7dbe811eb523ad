// What the columns of a table are taken for.
#include "../support/books.h"

TEST(other_cells_are_not_taken_for_answers_or_headings) {
    static const Case CASES[] = {
        {"Name,Phone,Q1,Q3\nann,555 0100,RR,D\n",
         "ann,555 0100,right,missing,right,2,3\nanswers in columns C and D\n"},
        {"Name,Phone,A,B,C\nann,555 0100,RR,-1,D\n",
         "ann,555 0100,right,right,right,3,3\n"
         "answers in columns C to E; headings from line 1\n"},
        {"Class 7\nName,Q1,Q2,Q3\nann,RR,-1,D\n",
         "ann,right,right,right,3,3\n"
         "answers in columns B to D; line 1 (\"Class 7\") is skipped as text\n"},
        {"Name,Q1,Q2,Q3\n,,,x\nbo,RR,-1,D\n",
         ",missing,missing,unreadable,0,3\n"
         "bo,right,right,right,3,3\n"
         "answers in columns B to D\n"
         "note: \"line 2\": board 3: \"x\" is not a move: use U, D, L or R, or the words\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(a_board_number_is_a_whole_number_in_the_one_column_that_has_them) {
    static const Case CASES[] = {
        {"Name,Board,Answer\nann,1.0,RR\nann,2.0,-1\nann,3.0,D\n",
         "ann,right,right,right,3,3\nanswers in column C; boards from column B\n"},
        {"Name,Board,Answer\nann,1,RR\nann,2.5,-1\nann,3,D\n",
         "ann,right,unreadable,right,2,3\n"
         "answers in column C; boards from column B\n"
         "note: \"ann\": in \"-1\", it has no number of a board\n"},
        {"Name,Board,Answer\nann,1,RR\nann,two,-1\nann,3,D\n",
         "ann,right,unreadable,right,2,3\n"
         "answers in column C; boards from column B\n"
         "note: \"ann\": in \"-1\", it has no number of a board\n"},
        {"Name,Question,Problem,Answer\nann,1,2,-1\nann,2,3,-1\n",
         "a page has 3 boards, but the answers are in column D: give a column for each board, or "
         "one beside a column of board numbers"},
        {"Name,Puzzle,Board,Answer\nann,hard,2,-1\nann,easy,1,-1\n",
         "ann,,wrong,right,missing,1,3\n"
         "answers in column D; boards from column C\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(columns_that_do_not_number_the_boards_are_refused) {
    static const Case CASES[] = {
        {"RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR,RR\n"
         "RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,x,RR,"
         "x,RR,x,RR\n",
         "a page has 3 boards, but the answers are in columns A, B, C, D, E, F, G, H, I, J, K, L "
         "and 18 more: give a column for each board, or one beside a column of board numbers"},
        {"Name,Q1,Q1\nann,RR,D\n",
         "a page has 3 boards, but the answers are in columns B and C: give a column for each "
         "board, or one beside a column of board numbers"},
        {"Name,Q3,Q4\nann,RR,D\n",
         "a page has 3 boards, but the answers are in columns B and C: give a column for each "
         "board, or one beside a column of board numbers"},
        {"Name,Remark\nann,RR\nbo,too hard\ncy,no idea\n",
         "no column has mostly moves or verdicts in it"},
        {"Name,Q1,Last\nann,RR,D\n",
         "a page has 3 boards, but the answers are in columns B and C: give a column for each "
         "board, or one beside a column of board numbers"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(pages_come_from_a_column_only_if_just_one_is_mostly_pages) {
    static const Case CASES[] = {
        {"Name,Q1,Q2,Q3\nann,RR,-1,D\n", "ann,right,right,right,3,3\n"
                                         "answers in columns B to D; pages from the answers\n"},
        {"Name,Page,Page seen,Q1,Q2,Q3\nann,1,2,,-1,\n",
         "ann,1,2,missing,unreadable,missing,0,3\n"
         "answers in columns D to F; pages from the answers\n"
         "note: \"ann\": the page is not known: give it, or the boards' own numbers\n"},
        {"Name,Page,Q1,Q2,Q3\nann,2,,,-1\nbo,none,RR,,\ncy,lost,RR,,\n",
         "ann,2,missing,missing,unreadable,0,3\n"
         "bo,none,right,missing,missing,1,3\n"
         "cy,lost,right,missing,missing,1,3\n"
         "answers in columns C to E; pages from the answers\n"
         "note: \"ann\": the page is not known: give it, or the boards' own numbers\n"},
    };
    assert_cases(for_two_pages, CASES);
}

TEST(letters_that_may_name_a_class_do_not_stand_in_for_an_empty_column) {
    static const Case CASES[] = {
        {"Name,Group,First,Second,Third\nann,D,RR,-1,\nbo,D,RR,-1,\n",
         "the column \"Group\" has only single letters, which may be no answers: take it out, or "
         "else head the answers Q1, Q2 and so on"},
        {"Name,First,Second,Third,Remark\nann,RR,-1,UDD,\n",
         "ann,,right,right,right,3,3\nanswers in columns B to D; headings from line 1\n"},
        {"Name,First,Second,Third\nann,RR,-1,L\n",
         "ann,right,right,wrong,2,3\nanswers in columns B to D; headings from line 1\n"},
        {"Name,Q1,Q2,Q3,Remark\nann,RR,-1,L,\n",
         "ann,,right,right,wrong,2,3\nanswers in columns B to D\n"},
    };
    assert_cases(for_one_page, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_cells_are_not_taken_for_answers_or_headings),
        cmocka_unit_test(a_board_number_is_a_whole_number_in_the_one_column_that_has_them),
        cmocka_unit_test(columns_that_do_not_number_the_boards_are_refused),
        cmocka_unit_test(pages_come_from_a_column_only_if_just_one_is_mostly_pages),
        cmocka_unit_test(letters_that_may_name_a_class_do_not_stand_in_for_an_empty_column),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
