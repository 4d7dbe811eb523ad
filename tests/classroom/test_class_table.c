// Which rows of a table are one pupil, and what that pupil is called.
#include "../support/books.h"

TEST(a_note_names_a_pupil_by_the_likeliest_column) {
    static const Case CASES[] = {
        {"Q1,Q2,Q3\nRR,hmm,D\n",
         "right,unreadable,right,2,3\n"
         "answers in columns A to C\n"
         "note: \"file\": board 2: \"hmm\" is not a move: use U, D, L or R, or the words\n"},
        {"Class,Surname,Q1,Q2,Q3\nblue,Lee,RR,x?,D\n",
         "blue,Lee,right,unreadable,right,2,3\n"
         "answers in columns C to E\n"
         "note: \"Lee\": board 2: \"x?\" is not a move: use U, D, L or R, or the words\n"},
        {"Time,Q1,Q2,Q3\n9:30,RR,x?,D\n9:31,RR,-1,D\n",
         "9:30,right,unreadable,right,2,3\n"
         "9:31,right,right,right,3,3\n"
         "answers in columns B to D\n"
         "note: \"line 2\": board 2: \"x?\" is not a move: use U, D, L or R, or the words\n"},
        {"Mail,Who,Q1,Q2,Q3\nann@x.example,ann,RR,x?,D\n",
         "ann@x.example,ann,right,unreadable,right,2,3\n"
         "answers in columns C to E\n"
         "note: \"ann\": board 2: \"x?\" is not a move: use U, D, L or R, or the words\n"},
        {"Group,Pupil,Q1,Q2,Q3\nblue,ann,RR,x?,D\n",
         "blue,ann,right,unreadable,right,2,3\n"
         "answers in columns C to E\n"
         "note: \"ann\": board 2: \"x?\" is not a move: use U, D, L or R, or the words\n"},
        {"Who,Q1,Group,Q2,Q3\nann,RR,blue,x?,D\n",
         "ann,blue,right,unreadable,right,2,3\n"
         "answers in columns B, D and E\n"
         "note: \"ann\": board 2: \"x?\" is not a move: use U, D, L or R, or the words\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(rows_are_joined_by_names_and_not_by_scores) {
    static const Case CASES[] = {
        {"Name,Board,Answer,Score\nann,1,RR,1\nann,2,RR,0\nann,3,D,1\n",
         "ann,,right,wrong,right,2,3\nanswers in column C; boards from column B\n"},
        {"Name,Board,Answer\nann,1,RR\nName,Board,Answer\nann,2,-1\nName,Board,Answer\nann,3,D\n",
         "ann,right,right,right,3,3\n"
         "answers in column C; boards from column B; line 3 (\"Name\") and 1 more are skipped as "
         "text\n"},
        {"Name,Group,Board,Answer\nann,blue,1,RR\nbo,blue,2,-1\n",
         "ann,blue,right,missing,missing,1,3\n"
         "bo,blue,missing,right,missing,1,3\n"
         "answers in column D; boards from column C\n"},
        {"Name,Board,Answer,Score\na,1,RR,1\na,2,-1,1\nb,1,RR,1\nb,2,-1,1\nc,1,RR,1\nc,2,-1,1\ne,1,"
         "RR,1\ne,2,-1,1\na,3,UU,0\n",
         "a,,right,right,wrong,2,3\n"
         "b,1,right,right,missing,2,3\n"
         "c,1,right,right,missing,2,3\n"
         "e,1,right,right,missing,2,3\n"
         "answers in column C; boards from column B\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(rows_for_two_pages_are_two_pupils) {
    static const Case CASES[] = {
        {"Name,Page,Board,Answer\nsam,1,2,-1\nsam,2,3,-1\n",
         "sam,1,missing,right,missing,1,3\n"
         "sam,2,missing,missing,right,1,3\n"
         "answers in column D; boards from column C; pages from column B\n"},
    };
    assert_cases(for_two_pages, CASES);
}

TEST(quotes_line_ends_and_extra_cells_shift_no_answer) {
    static const Case CASES[] = {
        {"Q1,Q2,Q3\nRR,-1,D,x\nRR,-1,D,x\n", "unreadable,unreadable,unreadable,0,3\n"
                                             "unreadable,unreadable,unreadable,0,3\n"
                                             "answers in columns A to C\n"
                                             "note: \"line 2\": its row has too many cells: put "
                                             "quotes round a cell that has the separator in it\n"
                                             "note: \"line 3\": its row has too many cells: put "
                                             "quotes round a cell that has the separator in it\n"},
        {"Name,Q1,Q2,Q3\n5ft 6\",RR,-1,D\n",
         "\"5ft 6\"\"\",right,right,right,3,3\nanswers in columns B to D\n"},
        {"Name,Q1,Q2,Q3\r\n\"ann\r\nlee\",RR,-1,D\r\nName,Q1,Q2,Q3\r\n",
         "ann  lee,right,right,right,3,3\n"
         "answers in columns B to D; line 4 (\"Name\") is skipped as text\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(a_time_or_a_remark_does_not_make_another_pupil) {
    static const Case CASES[] = {
        {"Time,Name,Board,Answer\n9:30,ann,1,RR\n9:31,ann,1,UU\n",
         ",ann,unreadable,unreadable,unreadable,0,3\n"
         "answers in column D; boards from column C\n"
         "note: \"ann\": board 1: in \"RR\", this board is answered twice\n"
         "note: \"ann\": board 1: in \"UU\", this board is answered twice\n"},
        {"Name,Remark,Board,Answer\nann,easy,1,RR\nann,hard,1,RR\nann,fun,2,-1\nann,odd,3,D\n",
         "ann,,right,right,right,3,3\nanswers in column D; boards from column C\n"},
        {"Board,Answer\n1,RR\nBoard,Answer\n2,-1\n",
         "right,right,missing,2,3\n"
         "answers in column B; boards from column A; line 3 (\"Board\") is skipped as text\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(two_names_are_two_pupils_even_if_their_boards_differ) {
    static const Case CASES[] = {
        {"Class,Name,Board,Answer\n7A,Ann,1,RR\n7A,Bo,3,D\n",
         "7A,Ann,right,missing,missing,1,3\n"
         "7A,Bo,missing,missing,right,1,3\n"
         "answers in column D; boards from column C\n"},
        {"First,Last,Board,Answer\nAnn,Lee,1,RR\nAnn,Wu,3,D\n",
         "Ann,Lee,right,missing,missing,1,3\n"
         "Ann,Wu,missing,missing,right,1,3\n"
         "answers in column D; boards from column C\n"},
        {"Name,Puzzle name,Board,Answer\nAnn,easy,1,RR\nAnn,hard,3,D\n",
         "Ann,,right,missing,right,2,3\n"
         "answers in column D; boards from column C\n"},
    };
    assert_cases(for_one_page, CASES);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_names_a_pupil_by_the_likeliest_column),
        cmocka_unit_test(rows_are_joined_by_names_and_not_by_scores),
        cmocka_unit_test(rows_for_two_pages_are_two_pupils),
        cmocka_unit_test(quotes_line_ends_and_extra_cells_shift_no_answer),
        cmocka_unit_test(a_time_or_a_remark_does_not_make_another_pupil),
        cmocka_unit_test(two_names_are_two_pupils_even_if_their_boards_differ),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
