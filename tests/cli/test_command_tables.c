#include "../support/output.h"
#include "../support/pty.h"
#include "../support/scratch_files.h"

TEST(tables_are_only_written_on_request) {
    shell_line("fifteen scramble --seed 7 | fifteen solve");
    assert_prints("fifteen tables status", 0, "not built: fifteen tables build makes them\n");
    assert_lacks(names_in("~/"), "cache");
    assert_contains(shell("mkdir -p ~/.cache/fifteen; echo x > ~/.cache/fifteen/tables-4x4-7-8-v1; "
                          "fifteen tables status")
                        .out,
                    "not usable");
    shell_line("fifteen tables remove");
    assert_string_equal(names_in("~/.cache/fifteen"), "");
    assert_refuses("XDG_CACHE_HOME=/dev/null/x fifteen tables build", "cannot write");
    assert_refuses("fifteen tables", "one of build, status and remove");
}

TEST(the_tables_need_a_home) {
    assert_refuses("unset HOME; fifteen tables remove", "nor HOME is set");
    assert_refuses("unset HOME; fifteen tables build", "nor HOME is set");
    assert_prints("unset HOME; fifteen tables status", 0,
                  "not built: fifteen tables build makes them\n");
}

TEST(removing_tables_that_are_not_there_says_so) {
    assert_starts_with(shell("fifteen tables remove").out, "not built: ");
}

TEST(on_a_terminal_the_build_shows_its_progress) {
    Pty pty = pty_start("exec fifteen tables build");
    pty_expect(&pty, "building the tables [");
    pty_close(&pty);
}

TEST(tables_that_are_built_are_used) {
    if (!can_limit_memory()) // With a sanitizer, the build would take minutes.
        skip();
    assert_starts_with(shell_output("fifteen tables build"), "built: ");
    Run run = shell("fifteen solve " SLOW_BOARD);
    assert_starts_with(run.out, "72 ");
    assert_string_equal(run.err, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(tables_are_only_written_on_request),
        SCRATCH_TEST(the_tables_need_a_home),
        SCRATCH_TEST(removing_tables_that_are_not_there_says_so),
        SCRATCH_TEST(on_a_terminal_the_build_shows_its_progress),
        SCRATCH_TEST(tables_that_are_built_are_used),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
