// What the game does with its files, seen through plain mode.
#include "../support/shell.h"

#define WIN "echo rr | fifteen --plain '1 2 3/0 4 5' 2>&1"

TEST(a_solve_does_not_run_into_a_line_that_a_crash_left_torn) {
    shell_line("mkdir -p " STATE " && printf 'fifteen history 3\\nsolve\\t1\\t17' > " STATE
               "/history-v3; " WIN);
    Run run = shell("fifteen stats");
    assert_contains(run.out, "Solves          1 ");
    assert_contains(run.err, "skipped 1 damaged line");
}

TEST(a_history_that_cannot_be_opened_is_not_taken_for_an_empty_one) {
    shell_line("mkdir -p " STATE " && ln -s history-v3 " STATE "/history-v3");
    assert_refuses("fifteen stats", "the history-v3 file cannot be read (Too many");
    assert_contains(shell(WIN).out, "This solve is not in the history file yet (Too many");
}

TEST(a_new_history_takes_the_place_of_a_damaged_one) {
    shell_line("mkdir -p " STATE " && printf %%050d\\n 0 > " STATE "/history-v3");
    assert_contains(shell("printf 'records\\nrr\\nrecords\\n' | fifteen --plain '1 2 3/0 4 5'").out,
                    "Solves          1 ");
}

TEST(a_solve_that_the_disk_cannot_take_whole_leaves_no_part_behind) {
    shell_line(
        "mkdir -p " STATE
        " && { echo fifteen history 3; yes '' | head -n 480; } > ~/before && cp ~/before " STATE
        "/history-v3");
    assert_contains(shell("(ulimit -f 1; " WIN ") | cat").out,
                    "not in the history file yet (File too large)");
    shell_line("cmp ~/before " STATE "/history-v3");
}

TEST(a_game_that_was_not_saved_says_so_on_the_way_out) {
    assert_contains(shell("HOME=/dev/null fifteen --plain").err, "The game was not saved.");
    assert_contains(shell("XDG_STATE_HOME=/$(printf %%04050d 0) fifteen --plain").out,
                    "cannot save (HOME is not set)");
}

TEST(no_settings_file_is_made_until_a_setting_changes) {
    shell_line(WIN " && ! test -e ~/.config");
}

TEST(a_solve_is_written_once_and_a_later_one_too) {
    shell_line("printf 'rr\\nplay 1 2/0 3\\nr\\nrecords\\n' | fifteen --plain '1 2 3/0 4 5'");
    assert_prints("grep -c ^solve " STATE "/history-v3; grep -c ^pending " STATE "/game", 1,
                  "2\n0\n");
}

TEST(output_to_a_closed_stream_does_not_land_in_a_file) {
    assert_int_equal(shell("fifteen --plain >&-").status, 2);
    shell("fifteen --plain <&- >&- 2>&-");
    assert_prints("cat " STATE "/lock", 0, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_solve_does_not_run_into_a_line_that_a_crash_left_torn),
        SCRATCH_TEST(a_history_that_cannot_be_opened_is_not_taken_for_an_empty_one),
        SCRATCH_TEST(a_new_history_takes_the_place_of_a_damaged_one),
        SCRATCH_TEST(a_solve_that_the_disk_cannot_take_whole_leaves_no_part_behind),
        SCRATCH_TEST(a_game_that_was_not_saved_says_so_on_the_way_out),
        SCRATCH_TEST(no_settings_file_is_made_until_a_setting_changes),
        SCRATCH_TEST(a_solve_is_written_once_and_a_later_one_too),
        SCRATCH_TEST(output_to_a_closed_stream_does_not_land_in_a_file),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
