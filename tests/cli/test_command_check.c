#include "../support/output.h"
#include "../support/pty.h"

// expected.tsv describes each refusal in its own words; these must be in the message.
static const char *words_for(const char *file, const char *description) {
    static const char *const WORDS[][2] = {
        {"bad-short-middle-row.txt",
         "row 2 has 3 cells where the others have 4: mark the blank with 0 or _"},
        {"bad-two-boards.txt", "use --goal second; for an answer to each, use --grids, or --batch"},
        {"bad-empty.txt", "like 1 2 3 4/"},
    };
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(file, WORDS[i][0]) == 0)
            return WORDS[i][1];
    return description;
}

TEST(every_sample_layout_gives_its_expected_result) {
    Text table = file_text("tests/data/layouts/expected.tsv");
    char *rest_of_table = NULL;
    int rows = 0;
    strtok_r(table.data, "\n", &rest_of_table);
    for (const char *file; (file = strtok_r(NULL, "\t", &rest_of_table)); rows++) {
        int status = strtok_r(NULL, "\t", &rest_of_table)[0] - '0';
        const char *expected = strtok_r(NULL, "\n", &rest_of_table);
        Run run = shell("fifteen check --file tests/data/layouts/%s", file);
        assert_int_equal(run.status, status);
        if (status == 2)
            assert_contains(run.err, words_for(file, expected));
        else
            assert_contains(run.out, message("\nlayout: %s\n", expected).text);
    }
    assert_int_equal(rows, 46);
    text_free(&table);
}

TEST(check_gives_a_reason_and_the_layout) {
    static const char SOLVED[] = "solvable: 0 inversions + blank in row 2 = 2, which is even, and "
                                 "on 2x2 it must be even\nlayout: 1 2/3 0\n";
    assert_prints("fifteen check 1 2 3 0", 0, SOLVED);
    assert_prints("fifteen check '1 2' '3 0'", 0, SOLVED);
    assert_prints("fifteen --size=2x2 check -- 1 2 3 -", 0, SOLVED);
    assert_prints("printf '1 2\\n3 _' | fifteen check", 0, SOLVED);
    assert_string_equal(from_line(shell_output("fifteen check 4 1 2 5 0 3 --size 2x3"), 2),
                        "layout: 4 1/2 5/0 3\n");
    assert_contains(shell("fifteen check 1 2 3").err,
                    "note: the blank was left out, so it is last");
}

TEST(explain_shows_the_worksheet) {
    Run run = shell("fifteen check --explain worksheet");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "Counts: 12 9 9 5 4 4 3 3 0 3 3 2 1 1 0\nInversions   59\nBlank's row "
                             " 4\nTotal        63, odd\n");
    assert_contains(run.out, "  11. swap 14 with 15\n\nSwaps        11\nDistance     0\n");
    assert_contains(run.out, "can reach the blank-first goal");
    run = shell("fifteen check --explain 2 1 3 4 5 6 7 0 8");
    assert_contains(run.out, "the blank's row plays no part");
    assert_contains(run.out, "swap 8 with the blank");
    assert_lacks(run.out, "blank-first");
}

TEST(the_working_fits_a_page_with_no_word_broken) {
    const char *working = shell("fifteen check --explain worksheet").out;
    Text joined = {0};
    for (int number = 2; number <= count_lines(working); number++) {
        const char *line = nth_line(working, number);
        if (strlen(line) > 79)
            stop_test("this line has %zu columns:\n%s", strlen(line), line);
        text_add(&joined, "%s ", line);
    }
    assert_contains(keep_text(joined), "No move changes whether the total is odd or even. The "
                                       "goal's total is 4, so on 4x4 it must be even.");
}

TEST(a_goal_changes_the_verdict) {
    assert_int_equal(shell("fifteen check loyd --goal blank-first").status, 0);
    assert_int_equal(shell("fifteen check solved --goal blank-first").status, 1);
    assert_contains(shell("fifteen check worksheet --goal loyd --explain").out,
                    "goal: " LAYOUT_EXAMPLE);
    assert_refuses("fifteen check loyd --goal '1 2/3 0'",
                   "--goal: the rows make a 2x2 board, not 4x4");
    assert_refuses("fifteen check --batch --goal first",
                   "not standard, blank-first, spiral, snake or a layout");
}

TEST(a_batch_answers_each_line_and_goes_on) {
    Run run = shell("printf '\\357\\273\\277# boards\\r\\n1 2 3 0 # fine\\r\\n\\r\\n1 1 3 "
                    "0\\rloyd' | fifteen check --batch");
    assert_string_equal(run.out, "solvable\ninvalid\nunsolvable\n");
    assert_string_equal(run.err, "fifteen: line 4: 1 appears twice and 2 is missing\n");
    assert_int_equal(run.status, 2);
    assert_prints("printf 'solved\\nloyd\\n' | iconv -t UTF-16 | fifteen check --batch", 1,
                  "solvable\nunsolvable\n");
    const char *verdicts =
        shell_output("fifteen scramble --count 3000 --size 3x2 | fifteen check --batch");
    assert_line_count(verdicts, 3000);
    assert_lines_starting(verdicts, "solvable\n", 3000);
    assert_prints("printf '1 2 3 0\\nloyd\\n2 1 3 0\\n' | fifteen check --batch --goal '2 1/3 0'",
                  2, "unsolvable\ninvalid\nsolvable\n");
}

TEST(a_failed_spreadsheet_cell_keeps_its_row_in_a_batch) {
    assert_prints("printf '#N/A\\n#REF!,1,2,3\\n#BOARDS\\n# N/A\\nloyd\\n' | fifteen check --batch",
                  2, "invalid\ninvalid\nunsolvable\n");
}

TEST(notes_say_which_layout_they_are_about) {
    assert_string_equal(
        shell("printf '1 2 3 0\\n1 2 3\\n' | fifteen check --batch --goal '4 1 2 3'").err,
        "fifteen: note: --goal: 4 is read as the blank\n"
        "fifteen: line 2: note: the blank was left out, so it is last\n");
}

TEST(endless_input_is_refused_quickly) {
    assert_refuses("yes 1 2>/dev/null | fifteen check", "64 KiB");
    Run run =
        shell("{ head -c 3000000 /dev/zero; printf '\\nsolved\\n'; } | fifteen check --batch");
    assert_string_equal(run.out, "invalid\nsolvable\n");
    assert_contains(run.err, "line 1: too long");
}

TEST(an_overlong_utf8_form_of_a_digit_is_no_digit) {
    assert_refuses("printf '\\300\\261 2 3 0' | fifteen check", "1 is missing");
}

TEST(grids_of_any_size_are_told_apart_with_or_without_empty_lines) {
    for (int round = 0; round < 81; round += 4) {
        Message scramble =
            message("fifteen scramble --seed %d --count 6 --moves 5 --solvable mixed --size %dx%d",
                    round, 2 + round % 9, 2 + round / 9);
        const char *key =
            keep_string(shell("%s | fifteen check --batch --explain", scramble.text).out);
        assert_line_count(key, 6);
        shell_line("%s --grids > ~/sheet; { echo 6; grep . ~/sheet; } > ~/packed", scramble.text);
        assert_string_equal(shell("fifteen check --grids --explain < ~/sheet").out, key);
        assert_string_equal(shell("fifteen check --grids --explain < ~/packed").out, key);
    }
    assert_prints(
        "printf '1 2 3\\n4 4 6\\n7 8 0\\n1 2 3\\n4 5 6\\n7 8 0\\n0\\n' | fifteen check --grids", 2,
        "invalid\nsolvable\n");
}

TEST(a_row_cut_short_by_a_comment_is_not_taken_for_a_count) {
    assert_prints("printf '1 2 3 4\\n5 6 7 8\\n9 10 11 12\\n13#14 15 0\\n' | fifteen check --grids",
                  2, "invalid\n");
}

TEST(a_very_short_first_line_is_answered_at_once) {
    assert_prints("cd; mkfifo in out; fifteen check --batch < in > out 2> /dev/null & exec 3> in; "
                  "echo 7 >&3; head -1 out",
                  0, "invalid\n");
}

TEST(an_error_in_a_grid_has_its_line_after_more_prose_than_is_kept) {
    Run run = shell(
        "{ yes 'some words' | head -n 2000; printf '1 2\\n3 3\\n'; } | fifteen check --grids");
    assert_contains(run.err, "line 2002: 3 appears twice");
}

TEST(on_a_terminal_a_verdict_says_what_an_inversion_is) {
    Pty pty = pty_start("exec fifteen check loyd");
    assert_int_equal(pty_wait(&pty), 1);
    assert_contains(pty.output.data, "--explain shows the count");
    pty_close(&pty);
}

TEST(a_grid_that_never_ends_takes_no_more_memory_than_its_limit) {
    static const char *const GRIDS[] = {
        "yes '1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1                                      '",
        "echo '+-------------------+ +-------------------+'; "
        "yes '|         1         | |         1         |'"};
    if (!can_limit_memory())
        skip();
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        shell_line("(%s) | head -c 12000000 > ~/grid", GRIDS[i]);
        Run run = shell("ulimit -d 8000; fifteen check --grids ~/grid");
        assert_int_equal(run.status, 2);
        assert_lacks(run.err, "memory");
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_sample_layout_gives_its_expected_result),
        SCRATCH_TEST(check_gives_a_reason_and_the_layout),
        SCRATCH_TEST(explain_shows_the_worksheet),
        SCRATCH_TEST(the_working_fits_a_page_with_no_word_broken),
        SCRATCH_TEST(a_goal_changes_the_verdict),
        SCRATCH_TEST(a_batch_answers_each_line_and_goes_on),
        SCRATCH_TEST(a_failed_spreadsheet_cell_keeps_its_row_in_a_batch),
        SCRATCH_TEST(notes_say_which_layout_they_are_about),
        SCRATCH_TEST(endless_input_is_refused_quickly),
        SCRATCH_TEST(an_overlong_utf8_form_of_a_digit_is_no_digit),
        SCRATCH_TEST(grids_of_any_size_are_told_apart_with_or_without_empty_lines),
        SCRATCH_TEST(a_row_cut_short_by_a_comment_is_not_taken_for_a_count),
        SCRATCH_TEST(a_very_short_first_line_is_answered_at_once),
        SCRATCH_TEST(an_error_in_a_grid_has_its_line_after_more_prose_than_is_kept),
        SCRATCH_TEST(on_a_terminal_a_verdict_says_what_an_inversion_is),
        SCRATCH_TEST(a_grid_that_never_ends_takes_no_more_memory_than_its_limit),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
