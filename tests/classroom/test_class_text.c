// A pupil's own text.
#include "../support/books.h"

static Message for_one_board(const char *answers) {
    Paper paper = paper_of(ANSWERED_BOARD);
    Text rows = book_of(&paper, answers, NULL);
    Message book = message("%s", text_string(&rows));
    text_free(&rows);
    paper_free(&paper);
    return book;
}

TEST(with_one_board_the_whole_text_is_its_answer) {
    assert_string_equal(for_one_board("\nR\n\nD\nR\n").text, "file,right,1,1\n");
    assert_string_equal(for_one_board("Name: ann\n\n\n").text, "ann,missing,0,1\n");
}

TEST(a_line_that_cannot_be_marked_is_reported) {
    static const Case CASES[] = {
        {"Answer: RR\nAnswer: no idea\nAnswer: D\nThanks\n",
         "file,right,unreadable,right,2,3\n"
         "line 4 (\"Thanks\") is skipped as text\n"
         "note: \"file\": board 2: \"no idea\" is not a move: use U, D, L or R, or the words\n"},
        {"RR\n2. -1\n3. D\n", "file,unreadable,right,right,2,3\n"
                              "note: \"file\": in \"RR\", it has no number of a board\n"},
        {"\nRR\n\n-\n\nD\n",
         "file,right,unreadable,right,2,3\n"
         "note: \"file\": board 2: \"-\" is not a move: use U, D, L or R, or the words\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(only_the_same_label_again_or_one_after_answers_starts_a_pupil) {
    static const Case CASES[] = {
        {"Name: Ann\nStudent ID: 12345\n1. RR\nStudent worksheet continued\n3. D\n",
         "Ann 12345,right,missing,right,2,3\n"
         "line 4 (\"Student worksheet continued\") is skipped as text\n"},
        {"First name: Ann\n\nLast name: Lee, page 1\n1. RR\nPupil - Bo\n3. D\n",
         "Ann,right,missing,missing,1,3\n"
         "Bo,missing,missing,right,1,3\n"
         "line 3 (\"Lee\") is skipped as text\n"},
        {"Name: Ann\nname - Bo\n1. RR\n", "Ann,missing,missing,missing,0,3\n"
                                          "Bo,right,missing,missing,1,3\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(a_header_or_a_footer_that_looks_like_moves_makes_no_answer_wrong) {
    static const Case CASES[] = {
        {"1. RR\n3. D\n\nInitials: LL\n",
         "file,right,missing,unreadable,1,3\n"
         "note: \"file\": board 3: in \"D\\x0aInitials: LL\", it is right without its last line\n"},
        {"Class: 8D\nRR\n-1\nD\n", "file,right,right,right,3,3\n"
                                   "line 1 (\"Class: 8D\") is skipped as text\n"},
        {"Solution: RR\nMoves: 2\n", "file,right,missing,missing,1,3\n"
                                     "line 2 (\"Moves: 2\") is skipped as text\n"},
        {"Answer: 7 8\nAnswer: -1\nAnswer: 6\n", "file,right,right,right,3,3\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(answers_may_be_numbered_in_any_way_and_share_a_line) {
    static const Case CASES[] = {
        {"#1 RR\n#3 D\n", "file,right,missing,right,2,3\n"},
        {"1. RR 3. D\n", "file,right,missing,right,2,3\n"},
        {"1) RR 2) unsolvable 3) D\n", "file,right,right,right,3,3\n"},
        {"1: right 2, 3: D\n", "file,right,missing,right,2,3\n"},
        {"1. # RR\n", "file,unreadable,missing,missing,0,3\n"
                      "note: \"file\": board 1: in \"# RR\", there is no move in it\n"},
    };
    assert_cases(for_one_page, CASES);
}

TEST(the_page_may_follow_the_second_part_of_a_name) {
    assert_string_equal(for_two_pages("First name: Ann\nLast name: Lee, page 2\n3. -1\n").text,
                        "Ann Lee,missing,missing,right,1,3\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_one_board_the_whole_text_is_its_answer),
        cmocka_unit_test(a_line_that_cannot_be_marked_is_reported),
        cmocka_unit_test(only_the_same_label_again_or_one_after_answers_starts_a_pupil),
        cmocka_unit_test(a_header_or_a_footer_that_looks_like_moves_makes_no_answer_wrong),
        cmocka_unit_test(answers_may_be_numbered_in_any_way_and_share_a_line),
        cmocka_unit_test(the_page_may_follow_the_second_part_of_a_name),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
