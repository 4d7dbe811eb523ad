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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_one_board_the_whole_text_is_its_answer),
        cmocka_unit_test(a_line_that_cannot_be_marked_is_reported),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
