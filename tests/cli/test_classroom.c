#include "../support/reference.h"
#include "../support/shell.h"

#include "fifteen/board/goal.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

// The table's patterns use \w and \n, which POSIX lacks.
static bool matches(const char *text, const char *pattern) {
    Text posix = {0};
    for (const char *at = pattern; *at; at++)
        if (*at == '\\' && *++at != 'b') // a word's edge is left out
            text_add(&posix, "%s", *at == 'w' ? "[[:alnum:]]" : "\n");
        else if (at > pattern && at[-1] == '\\')
            continue;
        else
            text_add(&posix, "%c", *at);
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, text_string(&posix), REG_EXTENDED | REG_NOSUB), 0);
    bool is_match = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    text_free(&posix);
    return is_match;
}

TEST(every_reported_form_is_read_rightly_or_refused_with_its_cause) {
    enum { FILE_NAME, ARGUMENTS, STATUS, OUTPUT, MESSAGE, REFUSAL, COLUMNS };
    Text table = file_text("tests/data/inputs/expected.tsv");
    char *rest = NULL;
    int rows = 0;
    strtok_r(table.data, "\n", &rest);
    for (const char *row[COLUMNS]; (row[0] = strtok_r(NULL, "\t", &rest)); rows++) {
        for (int column = 1; column < COLUMNS; column++)
            row[column] = strtok_r(NULL, "\t\n", &rest);
        Run run = shell("fifteen %s < tests/data/inputs/%s", row[ARGUMENTS], row[FILE_NAME]);
        bool is_refused =
            run.status == 2 && strcmp(row[REFUSAL], "-") != 0 && matches(run.err, row[REFUSAL]);
        bool is_right = strchr(row[STATUS], '0' + run.status) &&
                        (strcmp(row[OUTPUT], "-") == 0 || matches(run.out, row[OUTPUT])) &&
                        (strcmp(row[MESSAGE], "-") == 0 || matches(run.err, row[MESSAGE]) ||
                         matches(run.out, row[MESSAGE]));
        if (!is_right && !is_refused)
            stop_test("%s, %s: status %d\n%s%s", row[FILE_NAME], row[ARGUMENTS], run.status,
                      run.out, run.err);
    }
    assert_int_equal(rows, 93);
    text_free(&table);
}

TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working) {
    shell_line("fifteen scramble --seed 3 --count 20 --solvable mixed --grids > ~/sheet");
    assert_prints("fifteen check --grids --explain < ~/sheet | sed 's/: .* inversions + .*//' | "
                  "sort | uniq -c | xargs",
                  0, "10 solvable 10 unsolvable\n");
    assert_prints("fifteen scramble --seed 7 --grids", 0,
                  "15  _ 11  2\n13 10  8  1\n 7 12 14  4\n 3  9  6  5\n");
    assert_prints(
        "fifteen scramble --count 9 --solvable no --blank-home --size 3x2 | grep -c ' 0$'", 0,
        "9\n");
}

TEST(grids_of_any_size_are_told_apart_with_or_without_empty_lines) {
    for (int round = 0; round < 81; round += 4) {
        Message scramble =
            message("fifteen scramble --seed %d --count 6 --moves 5 --solvable mixed --size %dx%d",
                    round, 2 + round % 9, 2 + round / 9);
        shell_line("%s | fifteen check --batch --explain > ~/key; %s --grids > ~/sheet; fifteen "
                   "check --grids --explain < ~/sheet | cmp - ~/key && "
                   "{ echo 6; grep . ~/sheet; } | fifteen check --grids --explain | cmp - ~/key",
                   scramble.text, scramble.text);
    }
    assert_prints(
        "printf '1 2 3\\n4 4 6\\n7 8 0\\n1 2 3\\n4 5 6\\n7 8 0\\n0\\n' | fifteen check --grids", 2,
        "invalid\nsolvable\n");
}

TEST(a_row_cut_short_by_a_comment_is_not_taken_for_a_count) {
    assert_prints("printf '1 2 3 4\\n5 6 7 8\\n9 10 11 12\\n13#14 15 0\\n' | fifteen check --grids",
                  2, "invalid\n");
}

TEST(a_distance_is_exact_by_breadth_first_search) {
    Board goal = goal_named(GOAL_SPIRAL, (Size){3, 3});
    uint8_t *distances = distances_from(&goal);
    for (int distance = 1; distance <= 30; distance++) {
        Board board = board_of(
            shell_line("fifteen scramble --seed 1 --size 3x3 --goal spiral --distance %d %s",
                       distance, distance % 4 == 0 ? "--blank-home" : "")
                .text);
        assert_int_equal(distances[layout_number(&board)], distance);
        assert_true(distance % 4 != 0 || board.blank == goal.blank);
    }
    free(distances);
    assert_prints(
        "fifteen scramble --distance 30 --count 5 | fifteen solve --batch | cut -d' ' -f1 | uniq",
        0, "30\n");
}

TEST(a_short_way_leads_to_the_same_scramble) {
    assert_prints("fifteen scramble --seed 7 --show-moves --method optimal --style numbers > ~/s; "
                  "cut -f2 ~/s | wc -w | xargs; cut -f2 ~/s | fifteen apply solved -",
                  0, "59\n15 0 11 2/13 10 8 1/7 12 14 4/3 9 6 5\n");
}

TEST(apply_takes_whatever_solve_prints) {
    static const char *const OPTIONS[] = {"",
                                          "--style words",
                                          "--style numbers",
                                          "--steps",
                                          "--method hand --style numbers",
                                          "--method guided",
                                          "--notation tile --style words"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        for (int moves = 1; moves <= 9; moves++)
            shell_line("board=$(fifteen scramble --size 3x3 --seed %d --moves %d); fifteen solve "
                       "\"$board\" %s | fifteen apply \"$board\" - --verify %s",
                       i, moves, OPTIONS[i], strstr(OPTIONS[i], "tile") ? "--notation tile" : "");
    assert_prints("fifteen solve '1 2 3/0 4 5' --style words --steps", 0,
                  "2 right right\n1 2 3/4 0 5\n1 2 3/4 5 0\n");
    assert_prints("fifteen apply '1 2 3/0 4 5' 4 5", 0, "1 2 3/4 5 0\n");
    assert_refuses("fifteen apply solved 3 LU", "the length 3, but there are 2");
}

TEST(verify_marks_an_answer) {
    static const struct {
        const char *moves;
        int status;
        const char *words;
    } ANSWERS[] = {{"RR", 0, "solved: 2 moves, which is the shortest"},
                   {"UDRR", 0, "4 moves, which is 2 more than the shortest, 2"},
                   {"R", 1, "not solved: 1 move, and the goal is still 1 move away"},
                   {"L", 1, "is impossible"},
                   {"5 4", 1, "is impossible"},
                   {"RX", 2, "is not a move"}};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        Run run = shell("fifteen apply --verify '1 2 3/0 4 5' %s", ANSWERS[i].moves);
        assert_int_equal(run.status, ANSWERS[i].status);
        assert_contains(run.err, ANSWERS[i].words);
    }
}

TEST(a_file_name_is_read_in_place_of_a_layout) {
    assert_contains(shell("echo 1 2 0 3 > ~/board.txt; cd; fifteen check board.txt").out,
                    "layout: 1 2/0 3");
    assert_prints("fifteen apply --file ~/board.txt R", 0, "1 2/3 0\n");
}

TEST(a_very_short_first_line_is_answered_at_once) {
    assert_prints("cd; mkfifo in out; fifteen check --batch < in > out 2> /dev/null & exec 3> in; "
                  "echo 7 >&3; head -1 out",
                  0, "invalid\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_reported_form_is_read_rightly_or_refused_with_its_cause),
        SCRATCH_TEST(a_worksheet_is_half_unsolvable_and_its_key_has_the_working),
        SCRATCH_TEST(grids_of_any_size_are_told_apart_with_or_without_empty_lines),
        SCRATCH_TEST(a_row_cut_short_by_a_comment_is_not_taken_for_a_count),
        SCRATCH_TEST(a_distance_is_exact_by_breadth_first_search),
        SCRATCH_TEST(a_short_way_leads_to_the_same_scramble),
        SCRATCH_TEST(apply_takes_whatever_solve_prints),
        SCRATCH_TEST(verify_marks_an_answer),
        SCRATCH_TEST(a_file_name_is_read_in_place_of_a_layout),
        SCRATCH_TEST(a_very_short_first_line_is_answered_at_once),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
