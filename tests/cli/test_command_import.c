#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

static void assert_same_folders(const char *folder, const char *other) {
    const char *names = names_in(folder);
    assert_string_equal(names_in(other), names);
    for (int number = 1; number <= count_lines(names); number++) {
        const char *name = nth_line(names, number);
        assert_same_files(message("%s/%s", folder, name).text, message("%s/%s", other, name).text);
    }
}

TEST(importing_any_version_gives_the_same_records_and_twice_changes_nothing) {
    for (int version = 1; version <= 3; version++) {
        shell_line(
            "rm -rf ~/.local ~/other; mkdir ~/other; cp -R tests/data/version-%d ~/other/fifteen",
            version);
        assert_contains(shell("fifteen import ~/other/fifteen").out, "; 0 already here");
        const char *history = contents_of(STATE "/history-v4");
        const char *here = first_columns(shell_output("fifteen stats --csv --all"), 20);
        assert_contains(shell("fifteen import ~/other/fifteen/hist*").out, "imported 0 solves");
        assert_string_equal(contents_of(STATE "/history-v4"), history);
        assert_same_folders(message("tests/data/version-%d", version).text, "~/other/fifteen");
        const char *there = shell_output("XDG_STATE_HOME=~/other fifteen stats --csv --all");
        assert_string_equal(first_columns(there, 20), here);
    }
}

TEST(imported_solves_take_their_place_by_date) {
    shell_line("echo rr | fifteen --plain '1 2 3/4 5 6/0 7 8'; fifteen import "
               "tests/data/version-1/history");
    const char *csv = shell_output("fifteen stats --csv");
    assert_rows_sorted(csv);
    assert_contains(nth_line(csv, count_lines(csv)), "1 2 3/4 5 6/0 7 8");
}

TEST(what_is_no_history_changes_nothing_and_damaged_lines_are_counted) {
    assert_refuses("fifteen import README.md", "is not a history");
    assert_refuses("fifteen import docs", "is not a history");
    assert_refuses("fifteen import tests/data/version-2/game", "is not a history");
    assert_refuses("fifteen import ~/none", "No such file");
    assert_refuses("echo fifteen history 9 > ~/new; fifteen import ~/new", "newer version");
    assert_no_file("~/.local");
    Run run =
        shell("sed '2s/[0-9]/x/' tests/data/version-1/history > ~/torn; fifteen import ~/torn");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "skipped 1 damaged line");
}

TEST(an_imported_deletion_does_not_overrule_a_later_restoring) {
    shell_line(
        "mkdir -p " STATE "; head -n 3 tests/data/version-3/history-v3 > ~/other; cp ~/other " STATE
        "/history-v3; edit() { printf '%%s\\t%%s\\t%%s\\t12647254788908563019\\t.\\n' $@; }; "
        "edit delete 1 1798316800 >> ~/other; { edit delete 3 1798316810; edit restore 5 "
        "1798316820; } >> " STATE "/history-v3; fifteen import ~/other");
    assert_contains(shell("fifteen stats").out, "Solves          1 ");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(importing_any_version_gives_the_same_records_and_twice_changes_nothing),
        SCRATCH_TEST(imported_solves_take_their_place_by_date),
        SCRATCH_TEST(what_is_no_history_changes_nothing_and_damaged_lines_are_counted),
        SCRATCH_TEST(an_imported_deletion_does_not_overrule_a_later_restoring),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
