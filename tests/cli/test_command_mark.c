// A teacher's whole job: a sheet, its key, and the marks of a class.
#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

// The first board takes RR, the second is unsolvable, and the third takes D.
#define BOARDS                                                                                     \
    "cd; printf '1 2 3/4 5 6/0 7 8\\n1 2 3/4 5 6/8 7 0\\n1 2 3/4 5 0/7 8 6\\n' > boards; "

static void assert_marks(const char *answers, const char *rows) {
    write_file("~/ann.txt", answers);
    Run run = shell(BOARDS "fifteen apply --verify --batch boards ann.txt");
    assert_string_equal(first_columns(from_line(run.out, 2), 5), rows);
}

// What the key in the scratch folder gives for each board, one to a line.
static const char *answers_of_key(void) {
    const char *key = contents_of("~/key");
    Text answers = {0};
    for (int number = 1; number <= count_lines(key); number++) {
        const char *line = nth_line(key, number);
        line += strspn(line, " ");
        if (count_lines_starting(line, "A shortest"))
            text_add(&answers, "%s\n", line_after(line, ": "));
        else if (count_lines_starting(line, "unsolvable"))
            text_add(&answers, "unsolvable\n");
    }
    return keep_text(answers);
}

TEST(the_answers_of_the_key_are_right_for_the_sheet) {
    shell_line("cd; fifteen scramble --sheet --pages 3 --seed 1 --key key > sheet");
    const char *answers = answers_of_key();
    Text rows = {0};
    text_add(&rows, "Name,Board,Answer\n");
    for (int number = 1; number <= count_lines(answers); number++)
        text_add(&rows, "Pupil %d,%d,%s\n", (number - 1) / 6, number, nth_line(answers, number));
    write_file("~/rows", keep_text(rows));
    assert_lines_containing(shell("cd; fifteen apply --verify --batch sheet - < rows").out,
                            ",right,", 18);
}

TEST(a_wrong_missing_or_unreadable_answer_is_a_row_and_the_rest_go_on) {
    assert_marks("Name,Q1,Q2,Q3\n=1+1,unsolvable,U,\nBo,R?R,unsolvable,UDD\n",
                 "'=1+1,1,wrong,,2\n'=1+1,2,wrong,1,\n'=1+1,3,missing,,1\n"
                 "Bo,1,unreadable,,2\nBo,2,right,,\nBo,3,right,3,1\n");
    assert_marks("Name: Bo\nAnswer: RR\n\nName: Cy\n3. D\n",
                 "Bo,1,right,2,2\nBo,2,missing,,\nBo,3,missing,,1\n"
                 "Cy,1,missing,,2\nCy,2,missing,,\nCy,3,right,1,1\n");
}

TEST(a_sheet_that_is_filled_in_is_marked_and_its_key_is_never_replaced) {
    shell_line("cd; fifteen scramble --sheet --pages 2 --solvable no --key key > sheet; "
               "sed 's/^Name: _/Name: Ann /; s/\\. __*/. unsolvable/' sheet > filled");
    const char *marks = shell("cd; fifteen apply --verify --batch sheet - < filled").out;
    assert_starts_with(marks, "name,board,result,");
    assert_line_count(marks, 1 + 12);
    for (int board = 1; board <= 12; board++)
        assert_starts_with(nth_line(marks, 1 + board), message("Ann,%d,right,", board).text);
    assert_refuses("cd; fifteen scramble --sheet --key key", "exists");
}

TEST(each_pupil_is_marked_against_the_right_page) {
    static const char *const FORMS[] = {"Name,Q1\\nSam,%s\\n", "Name: Sam\\nPage 2\\n1. %s\\n",
                                        "Name,Page,Q1\\nSam,1,\\nSam,2,%s\\n"};
    shell_line("cd; fifteen scramble --sheet --pages 2 --count 1 --solvable yes --key key > sheet");
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_contains(shell("cd; printf '%s' %s | fifteen apply --verify --batch sheet -",
                              FORMS[i], nth_line(answers_of_key(), 2))
                            .out,
                        "Sam,2,right,8,8");
}

TEST(every_sample_class_gets_its_expected_marks) {
    static const char *const FILES[] = {
        "form-with-mail-only", "form-with-questions", "french-excel",    "merged-cells",
        "quiz-with-points",    "same-names",          "title-and-colons"};
    enum { PUPILS = 8, BOARDS_EACH = 4, TOTALS = 2, RESULTS_COLUMN = 3 };
    const char *expected = contents_of("tests/data/classes/expected.tsv");
    assert_line_count(expected, 1 + PUPILS);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Run run = shell("cd tests/data/classes; fifteen mark sheet.txt %s.csv", FILES[i]);
        assert_line_count(run.out, 1 + PUPILS);
        for (int number = 2; number <= 1 + PUPILS; number++) {
            const char *row = nth_line(run.out, number);
            int before = count_fields(row, ',') - TOTALS - BOARDS_EACH;
            Message results = NO_MESSAGE;
            for (int board = 1; board <= BOARDS_EACH; board++)
                message_append(&results, " ", nth_field(row, ',', before + board));
            const char *wanted = nth_field(nth_line(expected, number), '\t', RESULTS_COLUMN);
            if (strcmp(results.text, wanted) != 0)
                stop_test("%s.csv: expected %s in:\n%s", FILES[i], wanted, row);
        }
        assert_contains(run.err, "fifteen: 8 pupils; answers in column");
    }
}

TEST(the_grade_book_keeps_the_bytes_of_names_and_a_byte_order_mark) {
    assert_prints(BOARDS "printf 'N,Q1\\nZo\\353,RR\\n' | fifteen mark boards -", 0,
                  "N,board 1,board 2,board 3,right,out of\nZo\353,right,missing,missing,1,3\n");
    assert_prints(
        BOARDS
        "printf 'N\\tQ1\\nZo\\303\\253\\tRR\\n' | iconv -f UTF-8 -t UTF-16 | fifteen mark boards -",
        0,
        "\357\273\277N,board 1,board 2,board 3,right,out "
        "of\nZo\303\253,right,missing,missing,1,3\n");
}

TEST(files_of_one_name_are_different_pupils_and_one_that_fails_costs_no_other) {
    Run run = shell(
        BOARDS "mkdir a b; echo 1. RR > a/hw.txt; : > b/hw.txt; printf 'Hello\\n3. D\\n' > cy.txt; "
               "fifteen mark boards a/hw.txt b/hw.txt lost.txt cy.txt");
    assert_string_equal(
        run.out, "name,board 1,board 2,board 3,right,out of\na/hw,right,missing,missing,1,3\n"
                 "b/hw,missing,missing,missing,0,3\ncy,missing,missing,right,1,3\n");
    assert_contains(run.err, "cannot read \"lost.txt\"");
    assert_contains(run.err, "cy.txt: note: line 1 (\"Hello\") is skipped as text");
    assert_contains(run.err, "3 pupils, from 3 files of text");
    assert_int_equal(run.status, 2);
}

TEST(tables_with_different_columns_share_those_of_one_heading) {
    write_file("~/a", "Name,Set,Q1\nal,B,RR\n");
    write_file("~/b", "ID,Name,Q1\n7,bo,RR\n");
    assert_string_equal(first_columns(shell_output(BOARDS "fifteen mark boards a b"), 4),
                        "Name,Set,ID,board 1\nal,B,,right\nbo,,7,right\n");
}

TEST(only_a_shortest_solution_is_right_if_that_is_asked) {
    write_file("~/al", "1. UDRR\n2. -1\n3. D\n");
    assert_string_equal(from_line(shell(BOARDS "fifteen mark boards al").out, 2),
                        "al,right,right,right,3,3\n");
    assert_string_equal(from_line(shell("cd; fifteen mark --shortest boards al").out, 2),
                        "al,wrong,right,right,2,3\n");
    assert_string_equal(
        nth_line(shell("cd; fifteen apply --verify --batch --shortest boards al").out, 2),
        "al,1,wrong,4,2,\"solved: 4 moves, which is 2 more than the shortest, 2\"");
    assert_int_equal(shell("fifteen apply --verify --shortest '1 2/0 3' UDR").status, 1);
}

TEST(an_answer_that_is_not_marked_gets_its_reason) {
    shell_line("cd; fifteen scramble --sheet --pages 2 --count 2 --solvable yes --seed 1 --key key "
               "> sheet");
    Run run = shell("cd; printf 'Name,Page,Q1,Q2\\nal,,-1,-1\\nbo,1,RX,-1\\ncy,1,,%s\\n' | fifteen "
                    "mark sheet -",
                    nth_line(answers_of_key(), 4));
    assert_string_equal(
        run.err,
        "fifteen: 3 pupils; answers in columns C and D; pages from column B\n"
        "fifteen: note: \"al\": the page is not known: give it, or the boards' own numbers\n"
        "fifteen: note: \"bo\": board 1: \"RX\" is not a move: use U, D, L or R, or the words\n"
        "fifteen: note: \"cy\": marked against page 1, but the solutions are for page 2\n");
}

TEST(the_key_has_the_command_that_makes_the_sheet_again_and_the_sheet_says_its_goal_and_notation) {
    static const char *const OPTIONS[] = {
        "", "--html",
        "--size 3x2 --goal '1 0 2/3 5 4' --count 2 --distance 7 --notation tile --solvable yes",
        "--html --size 3x3 --goal spiral --moves 10 --blank-home --notation tile --solvable yes"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        shell_line("cd; rm -f key; fifteen scramble --sheet --pages 2 --key key %s > sheet",
                   OPTIONS[i]);
        const char *sheet = contents_of("~/sheet");
        const char *options = line_after(contents_of("~/key"), "fifteen scramble ");
        int before_tag = (int)strcspn(options, "<");
        assert_string_equal(shell_output("fifteen scramble %.*s", before_tag, options), sheet);
        assert_lacks(sheet, "--sheet");
        const char *answers = answers_of_key();
        Text rows = {0};
        text_add(&rows, "Board,Answer\n");
        for (int number = 1; number <= count_lines(answers); number++)
            text_add(&rows, "%d,%s\n", number, nth_line(answers, number));
        write_file("~/rows", keep_text(rows));
        const char *marks = from_line(shell("cd; fifteen mark sheet - < rows").out, 2);
        assert_line_count(marks, 2);
        assert_lacks(marks, "wrong");
        assert_lacks(marks, "missing");
        assert_lacks(marks, "unreadable");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_answers_of_the_key_are_right_for_the_sheet),
        SCRATCH_TEST(a_wrong_missing_or_unreadable_answer_is_a_row_and_the_rest_go_on),
        SCRATCH_TEST(a_sheet_that_is_filled_in_is_marked_and_its_key_is_never_replaced),
        SCRATCH_TEST(each_pupil_is_marked_against_the_right_page),
        SCRATCH_TEST(every_sample_class_gets_its_expected_marks),
        SCRATCH_TEST(the_grade_book_keeps_the_bytes_of_names_and_a_byte_order_mark),
        SCRATCH_TEST(files_of_one_name_are_different_pupils_and_one_that_fails_costs_no_other),
        SCRATCH_TEST(tables_with_different_columns_share_those_of_one_heading),
        SCRATCH_TEST(only_a_shortest_solution_is_right_if_that_is_asked),
        SCRATCH_TEST(an_answer_that_is_not_marked_gets_its_reason),
        SCRATCH_TEST(
            the_key_has_the_command_that_makes_the_sheet_again_and_the_sheet_says_its_goal_and_notation),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
