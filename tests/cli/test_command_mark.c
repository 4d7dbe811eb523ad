// A teacher's whole job: a sheet, its key, and the marks of a class.
#include "../support/shell.h"

// The first board takes RR, the second is unsolvable, and the third takes D.
#define BOARDS                                                                                     \
    "cd; printf '1 2 3/4 5 6/0 7 8\\n1 2 3/4 5 6/8 7 0\\n1 2 3/4 5 0/7 8 6\\n' > boards; "

static void assert_marks(const char *answers, const char *rows) {
    Run run = shell(BOARDS "printf '%s' > ann.txt; fifteen apply --verify --batch boards ann.txt | "
                           "sed 1d | cut -d, -f1-5",
                    answers);
    assert_string_equal(run.out, rows);
}

TEST(the_answers_of_the_key_are_right_for_the_sheet) {
    assert_prints(
        "cd; fifteen scramble --sheet --pages 3 --seed 1 --key key > sheet; "
        "sed -n 's/^ *A shortest.*: //p; s/^ *\\(unsolvable\\).*/\\1/p' key | "
        "awk '{ print \"Pupil \" int((NR - 1) / 6) \",\" NR \",\" $0 }' > rows; "
        "{ echo Name,Board,Answer; cat rows; } | fifteen apply --verify --batch sheet - | "
        "grep -c ',right,'",
        0, "18\n");
}

TEST(a_wrong_missing_or_unreadable_answer_is_a_row_and_the_rest_go_on) {
    assert_marks("Name,Q1,Q2,Q3\\n=1+1,unsolvable,U,\\nBo,R?R,unsolvable,UDD\\n",
                 "'=1+1,1,wrong,,2\n'=1+1,2,wrong,1,\n'=1+1,3,missing,,1\n"
                 "Bo,1,unreadable,,2\nBo,2,right,,\nBo,3,right,3,1\n");
    assert_marks("Name: Bo\\nAnswer: RR\\n\\nName: Cy\\n3. D\\n",
                 "Bo,1,right,2,2\nBo,2,missing,,\nBo,3,missing,,1\n"
                 "Cy,1,missing,,2\nCy,2,missing,,\nCy,3,right,1,1\n");
}

TEST(a_sheet_that_is_filled_in_is_marked_and_its_key_is_never_replaced) {
    assert_prints("cd; fifteen scramble --sheet --pages 2 --solvable no --key key > sheet; "
                  "sed 's/^Name: _/Name: Ann /; s/\\. __*/. unsolvable/' sheet | "
                  "fifteen apply --verify --batch sheet - | cut -d, -f1,3 | uniq -c | xargs",
                  0, "1 name,result 12 Ann,right\n");
    assert_refuses("cd; fifteen scramble --sheet --key key", "exists");
}

TEST(each_pupil_is_marked_against_the_right_page) {
    static const char *const FORMS[] = {"Name,Q1\\nSam,%s\\n", "Name: Sam\\nPage 2\\n1. %s\\n",
                                        "Name,Page,Q1\\nSam,1,\\nSam,2,%s\\n"};
    shell_line("cd; fifteen scramble --sheet --pages 2 --count 1 --solvable yes --key key > sheet");
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_contains(shell("cd; printf '%s' $(sed -n '$s/.*: //p' key) | fifteen apply --verify "
                              "--batch sheet -",
                              FORMS[i])
                            .out,
                        "Sam,2,right,8,8");
}

TEST(every_sample_class_gets_its_expected_marks) {
    static const char *const FILES[] = {
        "form-with-mail-only", "form-with-questions", "french-excel",    "merged-cells",
        "quiz-with-points",    "same-names",          "title-and-colons"};
    Message expected = message("%s", shell("sed 1d tests/data/classes/expected.tsv | cut -f3").out);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Run run = shell("cd tests/data/classes; fifteen mark sheet.txt %s.csv | sed 1d | "
                        "LC_ALL=C awk -F, '{ print $(NF - 5), $(NF - 4), $(NF - 3), $(NF - 2) }'",
                        FILES[i]);
        assert_string_equal(run.out, expected.text);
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
    assert_prints(BOARDS "printf 'Name,Set,Q1\\nal,B,RR\\n' > a; printf 'ID,Name,Q1\\n7,bo,RR\\n' "
                         "> b; fifteen mark boards a b | cut -d, -f1-4",
                  0, "Name,Set,ID,board 1\nal,B,,right\nbo,,7,right\n");
}

TEST(only_a_shortest_solution_is_right_if_that_is_asked) {
    assert_prints(BOARDS "printf '1. UDRR\\n2. -1\\n3. D\\n' > al; fifteen mark boards al | sed "
                         "1d; fifteen mark --shortest boards al | sed 1d; "
                         "fifteen apply --verify --batch --shortest boards al | sed -n 2p",
                  0,
                  "al,right,right,right,3,3\nal,wrong,right,right,2,3\nal,1,wrong,4,2,\"solved: 4 "
                  "moves, which is 2 more than the shortest, 2\"\n");
    assert_int_equal(shell("fifteen apply --verify --shortest '1 2/0 3' UDR").status, 1);
}

TEST(an_answer_that_is_not_marked_gets_its_reason) {
    shell_line("cd; fifteen scramble --sheet --pages 2 --count 2 --solvable yes --seed 1 --key key "
               "> sheet");
    Run run = shell("cd; printf 'Name,Page,Q1,Q2\\nal,,-1,-1\\nbo,1,RX,-1\\ncy,1,,%%s\\n' $(sed -n "
                    "'$s/.*: //p' key) | fifteen mark sheet -");
    assert_string_equal(
        run.err,
        "fifteen: 3 pupils; answers in columns C and D; pages from column B\n"
        "fifteen: note: \"al\": the page is not known: give it, or the boards' own numbers\n"
        "fifteen: note: \"bo\": board 1: in \"RX\", \"RX\" is not a move: use U, D, L or R, or the "
        "words\n"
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
        assert_prints("cd; sed -n 's/<[^>]*>//g; /^fifteen/p' key | sh | cmp - sheet && ! grep -e "
                      "--sheet sheet",
                      0, "");
        assert_prints("cd; sed -n 's/^ *A shortest.*: //p; s/^ *\\(unsolvable\\).*/\\1/p' key | "
                      "awk '{ print NR \",\" $0 }' | "
                      "{ echo Board,Answer; cat; } | fifteen mark sheet - | sed 1d | grep -c -v "
                      "'wrong\\|missing\\|unreadable'",
                      0, "2\n");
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
