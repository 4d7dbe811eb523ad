// The commands for speed-solvers: review, import, and the series.
#include "../support/shell.h"

#define BOARD "'1 2 3/4 5 6/0 7 8'"
TEST(a_review_names_each_stage_and_each_mistake) {
    assert_prints("fifteen review " BOARD " RUDR", 0,
                  "4 moves, 4 slides, par 2, by rows\n"
                  "top row: 0 moves, fewest 0\n"
                  "4 and 7: 1 move, fewest 1\n"
                  "last three: 3 moves, fewest 1, weakest\n"
                  "move 2: slide 5 down (U); better: slide 8 left (R)\n"
                  "in all: 4 moves = 2 needed + 1 wasted + 1 to make up for them\n");
    Run run = shell("fifteen review " BOARD " RU");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "not solved");
    run = shell("fifteen review loyd U");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "unsolvable: 1 inversion");
    assert_refuses("fifteen review " BOARD, "a layout and then moves");
    assert_refuses("fifteen review " BOARD " RRRR", "impossible");
    assert_refuses("printf '1 2/0 3\\nRUDX\\n' | fifteen review -", "X");
    assert_refuses("printf '1 1/0 3\\nR\\n' | fifteen review -", "1 appears twice");
    assert_contains(shell("fifteen review " BOARD " LDUL").out,
                    "down (D); better: slide 8 left (L)");
    assert_refuses("fifteen review", "no solve to review yet");
    shell_line("echo rr | fifteen --plain " BOARD);
    assert_contains(shell("fifteen review").err, "this is your last solve (3x3, 20");
}

TEST(a_solve_is_read_in_either_notation_and_from_one_text) {
    static const char *const SCRIPTS[] = {
        "fifteen review " BOARD " L2",
        "fifteen review --notation tile " BOARD " LL",
        "printf 'Scramble: 1 2 3/4 5 6/0 7 8\\r\\nSolution: L2\\r\\nTime: 0.4\\r\\n' | fifteen "
        "review -",
        "printf '1 2 3\\n4 5 6\\n0 7 8\\n\\nR\\nR\\n' > ~/solve; fifteen review --file ~/solve",
        "printf '1 2 3\\n4 5 6\\n0 7 8\\nSolution: 7 8\\n' | fifteen review -",
        "printf '1 2 3/4 5 6/0 7 8\\n7 left 8 left\\n' | fifteen review -",
        "echo rr | fifteen --plain " BOARD " > /dev/null; fifteen review"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Run run = shell("%s", SCRIPTS[i]);
        assert_int_equal(run.status, 0);
        assert_memory_equal(run.out, "2 moves, 1 slide, par 2", 23);
    }
}

TEST(importing_any_version_gives_the_same_records_and_twice_changes_nothing) {
    for (int version = 1; version <= 3; version++) {
        shell_line(
            "rm -rf ~/.local ~/other; mkdir ~/other; cp -R tests/data/version-%d ~/other/fifteen",
            version);
        assert_contains(shell("fifteen import ~/other/fifteen").out, "; 0 already here");
        shell_line("cp " STATE
                   "/history-v4 ~/once; fifteen stats --csv --all | cut -d, -f1-20 > ~/here");
        assert_contains(shell("fifteen import ~/other/fifteen/hist*").out, "imported 0 solves");
        shell_line(
            "cmp ~/once " STATE "/history-v4 && diff -r tests/data/version-%d ~/other/fifteen && "
            "XDG_STATE_HOME=~/other fifteen stats --csv --all | cut -d, -f1-20 | cmp - ~/here",
            version);
    }
}

TEST(imported_solves_take_their_place_by_date) {
    shell_line("echo rr | fifteen --plain " BOARD "; fifteen import tests/data/version-1/history");
    shell_line("fifteen stats --csv | tail -n +2 | cut -d, -f1 | sort -c");
    assert_contains(shell("fifteen stats --csv | tail -n 1").out, "1 2 3/4 5 6/0 7 8");
}

TEST(what_is_no_history_changes_nothing_and_damaged_lines_are_counted) {
    assert_refuses("fifteen import README.md", "is not a history");
    assert_refuses("fifteen import docs", "is not a history");
    assert_refuses("fifteen import tests/data/version-2/game", "is not a history");
    assert_refuses("fifteen import ~/none", "No such file");
    assert_refuses("echo fifteen history 9 > ~/new; fifteen import ~/new", "newer version");
    shell_line("! test -e ~/.local");
    Run run =
        shell("sed '2s/[0-9]/x/' tests/data/version-1/history > ~/torn; fifteen import ~/torn");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "skipped 1 damaged line");
}

TEST(a_marathon_plays_the_boards_that_scramble_prints_and_has_its_own_records) {
    const char *out =
        shell(
            "fifteen scramble --size 3x3 --seed 5 --count 3 | fifteen solve --batch | cut -d' ' "
            "-f2 | "
            "fifteen --plain --size 3x3 --seed 5 --marathon 3; fifteen stats; fifteen stats --csv")
            .out;
    assert_contains(out, "Board 3x3 marathon of 3, board 3 of 3.");
    assert_contains(out, "\n3x3 marathon of 3\nSolves          1 ");
    assert_contains(out, ",3x3 marathon of 3,2,");
    assert_refuses("fifteen --relay --size 4x3", "square size");
    assert_refuses("fifteen --marathon 2 loyd", "a layout or --marathon");
}

TEST(an_imported_deletion_does_not_overrule_a_later_restoring) {
    shell_line(
        "mkdir -p " STATE "; head -n 3 tests/data/version-3/history-v3 > ~/other; cp ~/other " STATE
        "/history-v3; edit() { printf '%%s\\t%%s\\t%%s\\t12647254788908563019\\t.\\n' $@; }; "
        "edit delete 1 1798316800 >> ~/other; { edit delete 3 1798316810; edit restore 5 "
        "1798316820; } >> " STATE "/history-v3; fifteen import ~/other");
    assert_contains(shell("fifteen stats").out, "Solves          1 ");
}

TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished) {
    assert_prints("fifteen import tests/data/version-3 > /dev/null; fifteen stats --csv --all | "
                  "awk -F, '$19 == \"no\" { print $2, split($23, splits, \" \") }'",
                  0, "2x2 0\n");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_review_names_each_stage_and_each_mistake),
        SCRATCH_TEST(a_solve_is_read_in_either_notation_and_from_one_text),
        SCRATCH_TEST(importing_any_version_gives_the_same_records_and_twice_changes_nothing),
        SCRATCH_TEST(imported_solves_take_their_place_by_date),
        SCRATCH_TEST(what_is_no_history_changes_nothing_and_damaged_lines_are_counted),
        SCRATCH_TEST(a_marathon_plays_the_boards_that_scramble_prints_and_has_its_own_records),
        SCRATCH_TEST(an_imported_deletion_does_not_overrule_a_later_restoring),
        SCRATCH_TEST(a_dnf_has_splits_only_for_the_stages_that_it_finished),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
