// From a sheet and a file of answers to the grade book.
#include "../support/books.h"
#include "../support/classes.h"
#include "../support/texts.h"

#include "fifteen/base/encoding.h"

#include <stdlib.h>
#include <string.h>

// Generated classes.

typedef struct {
    int marks;
    int unreadable;
} Count;

static bool has_solution(const School *school, int pupil) {
    const Work *work = &school->work[(ptrdiff_t)pupil * school->sheet.per_page];
    for (int place = 0; place < school->sheet.per_page; place++)
        if (work[place].is_solution)
            return true;
    return false;
}

// A mark may be withheld only from a pupil who has no solution to show the page.
static bool is_true_row(const School *school, const Table *book, int pupil, Count *count) {
    int per_page = school->sheet.per_page;
    int first = book->rows[pupil].length - per_page - 2;
    bool has_address = false;
    for (int column = 0; column < first; column++)
        has_address |= strcmp(table_cell(book, pupil, column), pupil_address(pupil).text) == 0;
    int right = 0;
    for (int place = 0; place < per_page; place++) {
        const Work *work = &school->work[pupil * per_page + place];
        const char *result = table_cell(book, pupil, first + place);
        bool is_withheld = strcmp(result, "unreadable") == 0 && !has_solution(school, pupil);
        if (strcmp(result, GRADE_NAMES[work->grade]) != 0 && !is_withheld)
            return false;
        right += strcmp(result, "right") == 0;
        count->marks++;
        count->unreadable += is_withheld;
    }
    return has_address &&
           strcmp(table_cell(book, pupil, first + per_page), message("%d", right).text) == 0;
}

static void assert_true_book(const School *school, const char *answers, Count *count) {
    Text sheet = {0};
    (count->marks % 2 ? worksheet_write : worksheet_write_html)(&school->sheet, &sheet);
    Paper paper = paper_of(sheet.data);
    Text rows = book_of(&paper, answers, NULL);
    Text copy = {0};
    text_add(&copy, "%s", text_string(&rows));
    Table book = table_read(copy.data, ',');
    bool is_true = book.count == school->sheet.pages;
    for (int pupil = 0; is_true && pupil < book.count; pupil++)
        is_true = is_true_row(school, &book, pupil, count);
    if (!is_true)
        stop_test("these answers:\n%s\ngive:\n%s", answers, text_string(&rows));
    table_free(&book);
    text_free(&copy);
    text_free(&rows);
    text_free(&sheet);
    paper_free(&paper);
}

TEST(no_mark_of_a_generated_class_is_false) {
    Random random = {1};
    Count count = {0};
    for (int round = 0; round < 1000; round++) {
        School school =
            random_school(5 + random_below(&random, 10), 3 + random_below(&random, 4), &random);
        Text file = school_table(&school, random_export(&random), &random);
        Text answers = {0};
        const char *encoding = encoding_declared(file.data, file.length);
        encoding_convert(encoding, file.data, file.length, &answers);
        assert_true_book(&school, answers.data, &count);
        text_free(&file);
        text_free(&answers);
        school_free(&school);
    }
    print_message("%d marks, of which %d were withheld for want of a page\n", count.marks,
                  count.unreadable);
    assert_in_range(count.unreadable, 1, count.marks / 10);
}

// Single rules.

#define ALL_RIGHT "right,right,right,3,3\n"

static void assert_book(const char *boards, const char *answers, const char *expected) {
    Paper paper = paper_of(boards);
    Text rows = book_of(&paper, answers, NULL);
    if (strcmp(text_string(&rows), expected) != 0)
        stop_test("expected:\n%s\nbut got:\n%s\nfrom:\n%s", expected, text_string(&rows), answers);
    text_free(&rows);
    paper_free(&paper);
}

static void assert_refusal(const char *boards, const char *answers, const char *cause) {
    Paper paper = paper_of(boards);
    Text rows = book_of(&paper, answers, NULL);
    assert_contains(text_string(&rows), cause);
    text_free(&rows);
    paper_free(&paper);
}

TEST(a_table_is_read_however_it_was_saved) {
    static const char *const FORMS[] = {
        "Name,Board,Answer\nann,1,RR\nann,2,Unsolvable\nann,3,D\n",
        "Class 7\r\n\r\nSTUDENT;Q1;Q2;Q3\r\nann;r, r;no solution;down\r\n",
        "ann\tRR\tunsolvable\tD\n",
        "Name,First one,Second board,Third board\nann,\"7 8\",impossible,\"1. D\n\"\n",
        "Name,Q12,Q10,Q11\nann,D,RR,-1\n",
        "Name,Q1,Q2,Q3\n,Response,Response,Response\nann,RR,-1,D\n",
        "Name,Board,Answer\nann,1,RR\nann,2,-1\nann,3,D\n",
        "Name,Q1,Q2,Q3\nann,Rr,-1,6\n",
        "Name,Board,Answer\nann,Q3,D\n,Q1,R;R\nann ,Q2,unsolvable\n",
        "Name,Q1,Q2,Q3\nann,RR,unsolvable,D\nName,Q1,Q2,Q3\n"};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_book(PAGE_1, FORMS[i], "ann," ALL_RIGHT);
}

TEST(columns_that_do_not_fit_the_sheet_are_refused_by_name) {
    assert_refusal(PAGE_1, "Name,A,B\nann,RR,D\n",
                   "a page has 3 boards, but the answers are in columns B and C");
    assert_refusal(PAGE_1, "Name,A,B,C,D\nann,RR,D,U,U\n", "columns B to E");
    assert_refusal(PAGE_1, "Name,Score\nann,3\nbo,2\n", "no column has moves");
    assert_refusal(PAGE_1, "Q1,Q2,Q3,Q4\nann,RR,unsolvable,no idea\n", "columns A to D");
    assert_book(PAGE_1, "Name,Q1,Q3\nann,RR,D\n", "ann,right,missing,right,2,3\n");
}

TEST(a_pupil_with_no_answer_is_still_a_row) {
    assert_book(
        PAGE_1, "Name,Q1,Q2,Q3\ned,,,\nflo,?,no idea,hmm\nann,RR,-1,D\nbo,RR,-1,D\n",
        "ed,missing,missing,missing,0,3\nflo,unreadable,unreadable,unreadable,0,3\nann," ALL_RIGHT
        "bo," ALL_RIGHT);
}

TEST(a_stray_separator_or_quote_costs_only_its_own_row) {
    assert_book(PAGE_1, "Name,Q1,Q2,Q3\nal,R,R,-1,D\nbo,\"RR,-1,D\ncy,RR,-1,D\n",
                "al,unreadable,unreadable,unreadable,0,3\nbo," ALL_RIGHT "cy," ALL_RIGHT);
}

TEST(the_page_comes_from_its_column_or_the_numbers_or_the_solutions_and_is_never_guessed) {
    assert_book(TWO_PAGES, "Name,Page,Q1,Q2,Q3\nal,2,-1,,-1\nbo,,DD,,-1\ncy,9,-1,,-1\n",
                "al,2,wrong,missing,right,1,3\nbo,,right,missing,right,2,3\ncy,9,unreadable,"
                "missing,unreadable,0,3\n");
    assert_book(TWO_PAGES, "6. unsolvable\n", "file,missing,missing,right,1,3\n");
    assert_book(TWO_PAGES, "2. unsolvable\n", "file,missing,unreadable,missing,0,3\n");
    assert_book(TWO_PAGES, "1. DD\n3. unsolvable\n", "file,right,missing,right,2,3\n");
    assert_book(TWO_PAGES, "1. RR\n2. RDR\n", "file,unreadable,unreadable,missing,0,3\n");
    assert_book(TWO_PAGES, "Name: al (page 2)\n3. -1\nName: bo\nPage 1\n2. -1\n",
                "al,missing,missing,right,1,3\nbo,missing,right,missing,1,3\n");
    assert_book(TWO_PAGES, "Page 2\nName: al\n3. -1\nPage 1\nName: bo\n2. -1\n",
                "al,missing,missing,right,1,3\nbo,missing,right,missing,1,3\n");
}

TEST(one_mistyped_board_number_costs_that_answer_only) {
    static const char *const FORMS[] = {"4. DD\n55. RDR\n6. -1\n", "4. DD\n2. RDR\n6. -1\n",
                                        "4. DD\n6. RDR\n6. -1\n",  "4. DD\n4. UU\n6. -1\n",
                                        "1. DD\n22. RDR\n3. -1\n", "6. -1\n4. DD\n6. RDR\n"};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_book(TWO_PAGES, FORMS[i], "file,right,unreadable,right,2,3\n");
    assert_book(TWO_PAGES, "Name,Board,Answer\nal,1,RR\nal,5,-1\nal,3,D\n",
                "al,right,unreadable,right,2,3\n");
}

TEST(a_board_that_is_answered_twice_is_marked_only_if_the_answers_agree) {
    assert_book(PAGE_1, "1. RR\n1. RR\n2. -1\n3. D\n", "file," ALL_RIGHT);
    assert_book(PAGE_1, "1. RR\n1. unsolvable\n2. -1\n3. D\n", "file,unreadable,right,right,2,3\n");
}

TEST(two_pupils_of_one_name_stay_two) {
    assert_book(TWO_PAGES,
                "Name,Board,Answer\nsam,1,RR\nsam,4,DD\nsam,2,-1\nsam,5,RDR\nsam,3,D\nsam,6,-1\n",
                "sam," ALL_RIGHT "sam," ALL_RIGHT);
    assert_book(PAGE_1,
                "Name,ID,Board,Answer\nsam,71,1,RR\nsam,71,2,-1\nsam,72,1,UU\nsam,72,2,-1\n",
                "sam,71,right,right,missing,2,3\nsam,72,wrong,right,missing,1,3\n");
    assert_book(PAGE_1, "Name: sam\n1. RR\nName: sam\n3. D\n",
                "sam,right,missing,missing,1,3\nsam,missing,missing,right,1,3\n");
}

TEST(a_pupils_own_text_is_read_however_it_was_typed) {
    static const char *const FORMS[] = {"Hi Miss,\n1. RR\n2 impossible\nQ3 - D\nThanks, Ann\n",
                                        "1.\n\nR\n\nR\n2. No, it cannot be done\n3. D (1 move)\n",
                                        "3) 6\n1) R → R\n2) It is not solvable\nThat was hard\n",
                                        "Board 1\nR, R\nBoard 2\nno solution\nBoard 3\nD\n",
                                        "\nRR\n\n\n-1\n\nD\n",
                                        "My homework\nAnswer: RR\nAnswer: unsolvable\nAnswer: D\n",
                                        "R, R\nunsolvable\nD\n",
                                        "1 RR\n2 unsolvable\n3 D\n",
                                        "(1) RR\n2 -> unsolvable\n3, D\n",
                                        "1. RR 2. unsolvable 3. D\n",
                                        "Aufgabe 1: RR\nAufgabe 2: unsolvable\nAufgabe 3: D\n",
                                        "1.\n7 L\n8 L\n2. -1\n3 D\n",
                                        "2 RR\nunsolvable\n1 D\n"};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_book(PAGE_1, FORMS[i], "file," ALL_RIGHT);
}

TEST(answers_with_no_numbers_are_not_shifted_by_one_that_is_left_out) {
    assert_book(PAGE_1, "no idea\nunsolvable\nD\n", "file,unreadable,right,right,2,3\n");
    assert_book(PAGE_1, "unsolvable\nD\n", "file,unreadable,unreadable,right,1,3\n");
    assert_book(PAGE_2, "unsolvable\nRDR\n", "file,wrong,right,missing,1,3\n");
    assert_book("1 2/0 3\n1 2/3 0\n1 0/3 2\n", "R\n\nD\n", "file," ALL_RIGHT);
    assert_book("1 2 3/4 5 6/0 7 8\n", "1. R\n2. R\n", "file,right,1,1\n");
}

TEST(a_verdict_is_matched_whole) {
    static const char *const UNCLEAR[] = {"RRUULL, unsolvable? no",
                                          "not unsolvable",
                                          "I do not think it is unsolvable",
                                          "unsolvable?",
                                          "no unsolvable",
                                          "solvable"};
    for (int i = 0; i < COUNT_OF(UNCLEAR); i++)
        assert_book(PAGE_1, message("2. %s\n", UNCLEAR[i]).text,
                    "file,missing,unreadable,missing,0,3\n");
    assert_book(PAGE_1, "2. It can’t be solved!\n", "file,missing,right,missing,1,3\n");
}

TEST(a_name_stays_text) {
    assert_book(PAGE_1, "Name,Mark,Q1\n =1+1,-2,RR\n\"@a,\"\"b\"\"\n\033[2J\302\233\",+3,RR\n",
                "' =1+1,-2,right,missing,missing,1,3\n\"'@a,\"\"b\"\" "
                "\\x1b[2J\\u009b\",'+3,right,missing,missing,1,3\n");
}

TEST(a_sheet_that_lacks_a_page_or_a_board_is_refused) {
    Paper paper;
    Message error;
    assert_false(
        paper_read("Name: __ Page 2 of 2\n" PAGE_2, (LayoutOptions){0}, NULL, &paper, &error));
    assert_contains(error.text, "page 1 should come here");
    paper_free(&paper);
    assert_false(paper_read(TWO_PAGES "1 2/0 3\n", (LayoutOptions){0}, NULL, &paper, &error));
    assert_contains(error.text, "7 boards cannot be shared evenly among 2 pages");
    paper_free(&paper);
}

static void assert_sheets_are_read_back(void (*write_sheet)(const Worksheet *, Text *)) {
    Random random = {2};
    for (int round = 0; round < 81 * 2; round++) {
        Size size = {2 + round % 9, 2 + round / 9 % 9};
        Board boards[12];
        for (int i = 0; i < COUNT_OF(boards); i++)
            boards[i] = often_nearly_solved(size, &random);
        Worksheet sheet = {.boards = boards,
                           .per_page = 3,
                           .pages = 4,
                           .goal = often_nearly_solved(size, &random),
                           .seed = random_seed(&random)};
        Text text = {0};
        write_sheet(&sheet, &text);
        Paper paper;
        Message error = NO_MESSAGE;
        if (!paper_read(text.data, (LayoutOptions){0}, NULL, &paper, &error))
            stop_test("%s, in:\n%s", error.text, text.data);
        assert_int_equal(paper.count, COUNT_OF(boards));
        for (int i = 0; i < paper.count; i++) {
            assert_layout(&paper.boards[i].board, board_write(&boards[i]).text);
            assert_layout(&paper.boards[i].goal, board_write(&sheet.goal).text);
        }
        paper_free(&paper);
        text_free(&text);
    }
}

TEST(a_sheet_of_any_size_is_read_back_from_text) {
    assert_sheets_are_read_back(worksheet_write);
}

TEST(a_sheet_of_any_size_is_read_back_from_html) {
    assert_sheets_are_read_back(worksheet_write_html);
}

TEST(other_columns_are_not_taken_for_answers) {
    assert_book(PAGE_1, "Name,Response 1,Right answer 1,Response 3,Right answer 3\nann,-,RR,UU,D\n",
                "ann,RR,D,missing,missing,wrong,0,3\n");
    assert_book(PAGE_1, "Name,Q1,Q2,Q3,Class\nann,RR,-1,D,D\n", "ann,D," ALL_RIGHT);
}

TEST(rows_are_one_pupil_whatever_their_case_and_two_if_their_numbers_differ) {
    assert_book(PAGE_1, "Name,Board,Answer\nAnn,1,RR\nann ,2,-1\n",
                "Ann,right,right,missing,2,3\n");
    assert_book(PAGE_1, "ID,Board,Answer\n101,1,RR\n102,2,-1\n",
                "101,right,missing,missing,1,3\n102,missing,right,missing,1,3\n");
    assert_book(PAGE_1, "Nom : al\n1. RR\nName - bo\n2. -1\n",
                "al,right,missing,missing,1,3\nbo,missing,right,missing,1,3\n");
}

TEST(a_verdict_with_moves_under_it_is_not_right_either_way) {
    assert_book(PAGE_1, "1. unsolvable\nRR\n2. unsolvable\nRR\n",
                "file,unreadable,unreadable,missing,0,3\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mark_of_a_generated_class_is_false),
        cmocka_unit_test(a_table_is_read_however_it_was_saved),
        cmocka_unit_test(columns_that_do_not_fit_the_sheet_are_refused_by_name),
        cmocka_unit_test(a_pupil_with_no_answer_is_still_a_row),
        cmocka_unit_test(a_stray_separator_or_quote_costs_only_its_own_row),
        cmocka_unit_test(
            the_page_comes_from_its_column_or_the_numbers_or_the_solutions_and_is_never_guessed),
        cmocka_unit_test(one_mistyped_board_number_costs_that_answer_only),
        cmocka_unit_test(a_board_that_is_answered_twice_is_marked_only_if_the_answers_agree),
        cmocka_unit_test(two_pupils_of_one_name_stay_two),
        cmocka_unit_test(a_pupils_own_text_is_read_however_it_was_typed),
        cmocka_unit_test(answers_with_no_numbers_are_not_shifted_by_one_that_is_left_out),
        cmocka_unit_test(a_verdict_is_matched_whole),
        cmocka_unit_test(a_name_stays_text),
        cmocka_unit_test(a_sheet_that_lacks_a_page_or_a_board_is_refused),
        cmocka_unit_test(a_sheet_of_any_size_is_read_back_from_text),
        cmocka_unit_test(a_sheet_of_any_size_is_read_back_from_html),
        cmocka_unit_test(other_columns_are_not_taken_for_answers),
        cmocka_unit_test(rows_are_one_pupil_whatever_their_case_and_two_if_their_numbers_differ),
        cmocka_unit_test(a_verdict_with_moves_under_it_is_not_right_either_way),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
