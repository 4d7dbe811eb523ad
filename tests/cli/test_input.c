// What every command that takes a layout can read it from.
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include <regex.h>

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

TEST(a_file_name_is_read_in_place_of_a_layout) {
    assert_contains(shell("echo 1 2 0 3 > ~/board.txt; cd; fifteen check board.txt").out,
                    "layout: 1 2/0 3");
    assert_prints("fifteen apply --file ~/board.txt R", 0, "1 2/3 0\n");
}

TEST(a_dash_is_standard_input_wherever_a_file_can_be_named) {
    static const char *const CASES[][2] = {
        {"check -", "solvable"},          {"solve -", "1 R"},
        {"solve --grids -", "1 R"},       {"solve --file -", "1 R"},
        {"solve ~/board -", "-: 1 R"},    {"apply - R", "1 2/3 0"},
        {"apply --file - R", "1 2/3 0"},  {"review - R", "1 move, 1 slide"},
        {"--plain -", "Row 2: blank, 3"}, {"check - 1 2 3", "layout: 0 1/2 3"},
        {"apply - 1 2 3 R", "1 0/2 3"}};
    write_file("~/board", "1 2\n0 3\n");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(shell("cat ~/board | fifteen %s", CASES[i][0]).out, CASES[i][1]);
    assert_contains(shell("echo 1 2/0 3 | fifteen check --batch -").out, "solvable");
    assert_contains(shell("cat tests/data/version-1/history | fifteen import -").out, "imported 4");
}

TEST(several_files_get_a_line_each) {
    assert_prints("cd; echo 1 2/0 3 > a; echo 2 1/3 0 > b; fifteen check a b; fifteen solve a b", 1,
                  "a: solvable\nb: unsolvable\na: 1 R\nb: unsolvable\n");
    assert_contains(shell("fifteen solve 1 0 2/3 4 5/6 7 8").err, "nearer the blank-first goal");
}

TEST(no_command_prints_an_escape_from_a_name_a_title_or_an_answer) {
    static const char *const COMMANDS[] = {"check a*",
                                           "solve --batch a* no$E",
                                           "check --grids a2*",
                                           "mark s$E c$E p$E",
                                           "apply --verify --batch s$E c$E p$E no$E",
                                           "review a2$E",
                                           "import a$E",
                                           "scramble --sheet --key s$E",
                                           "apply solved U$E",
                                           "check --size $E loyd",
                                           "x$E"};
    const char *start = "cd; set -u; E=$(printf '\\033]0;x\\007\\302\\233')";
    shell_line("%s; echo 1 2/3 0 > a$E; printf 'a title%%s here\\n1 2/3 %%s5' $E $E > a2$E; "
               "fifteen scramble --sheet --size 3x3 --count 2 > s$E; "
               "printf 'Name%%s,Q1,Q2\\nA%%s,DR%%s,UU\\nB,U,UU' $E $E $E > c$E; "
               "printf 'Name: A%%s\\n1. x%%s' $E $E > p$E",
               start);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *said = shell("%s; fifteen %s 2>&1", start, COMMANDS[i]).out;
        assert_true(strlen(said) > 0);
        assert_null(strpbrk(said, "\033\007\233"));
    }
    assert_contains(shell("%s; fifteen check a*", start).out, "a\\x1b]0;x\\x07\\x9b: solvable\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_reported_form_is_read_rightly_or_refused_with_its_cause),
        SCRATCH_TEST(a_file_name_is_read_in_place_of_a_layout),
        SCRATCH_TEST(a_dash_is_standard_input_wherever_a_file_can_be_named),
        SCRATCH_TEST(several_files_get_a_line_each),
        SCRATCH_TEST(no_command_prints_an_escape_from_a_name_a_title_or_an_answer),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
