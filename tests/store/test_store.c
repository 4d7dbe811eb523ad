// What the game does with its files, seen through plain mode.
#include "../support/output.h"
#include "../support/pty.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include <sys/stat.h>

#define WIN "echo rr | fifteen --plain '1 2 3/0 4 5' 2>&1"

static void assert_solves_recorded(int count) {
    assert_line_count(from_line(shell_output("fifteen stats --csv"), 2), count);
}

TEST(a_solve_does_not_run_into_a_line_that_a_crash_left_torn) {
    shell_line("mkdir -p " STATE " && printf 'fifteen history 4\\nsolve\\t1\\t17' > " STATE
               "/history-v4; " WIN);
    Run run = shell("fifteen stats");
    assert_contains(run.out, "Solves          1 ");
    assert_contains(run.err, "skipped 1 damaged line");
}

TEST(a_history_that_cannot_be_opened_is_not_taken_for_an_empty_one) {
    shell_line("mkdir -p " STATE " && ln -s history-v4 " STATE "/history-v4");
    assert_refuses("fifteen stats", "the history-v4 file cannot be read (");
    assert_refuses("fifteen stats", " link"); // C libraries word the cause in different ways.
    assert_contains(shell(WIN).out, "This solve is not in the history file yet (");
}

TEST(a_new_history_takes_the_place_of_a_damaged_one) {
    shell_line("mkdir -p " STATE " && printf %%050d\\n 0 > " STATE "/history-v4");
    assert_contains(shell("printf 'records\\nrr\\nrecords\\n' | fifteen --plain '1 2 3/0 4 5'").out,
                    "Solves          1 ");
}

TEST(a_solve_that_the_disk_cannot_take_whole_leaves_no_part_behind) {
    shell_line(
        "mkdir -p " STATE
        " && { echo fifteen history 4; yes '' | head -n 480; } > ~/before && cp ~/before " STATE
        "/history-v4");
    assert_contains(shell("(ulimit -f 1; " WIN ") | cat").out,
                    "not in the history file yet (File too large)");
    assert_same_files("~/before", STATE "/history-v4");
}

TEST(a_game_that_was_not_saved_says_so_on_the_way_out) {
    assert_contains(shell("HOME=/dev/null fifteen --plain").err, "The game was not saved.");
    assert_contains(shell("XDG_STATE_HOME=/$(printf %%04050d 0) fifteen --plain").out,
                    "cannot save (HOME is not set)");
}

TEST(no_settings_file_is_made_until_a_setting_changes) {
    shell_line(WIN);
    assert_no_file("~/.config");
}

TEST(a_solve_is_written_once_and_a_later_one_too) {
    shell_line("printf 'rr\\nplay 1 2/0 3\\nr\\nrecords\\n' | fifteen --plain '1 2 3/0 4 5'");
    assert_lines_starting(contents_of(STATE "/history-v4"), "solve", 2);
    assert_lines_starting(contents_of(STATE "/game"), "pending", 0);
}

TEST(output_to_a_closed_stream_does_not_land_in_a_file) {
    assert_int_equal(shell("fifteen --plain >&-").status, 2);
    shell("fifteen --plain <&- >&- 2>&-");
    assert_string_equal(contents_of(STATE "/lock"), "");
}

TEST(old_files_give_the_same_records_before_and_after_they_are_migrated) {
    shell_line("mkdir -p " STATE " && cp tests/data/version-[123]/history* " STATE
               " && echo torn >> " STATE "/history-v2");
    const char *before = shell_output("fifteen stats --csv --all 2>&1");
    assert_no_file(STATE "/history-v4");
    assert_contains(before, "skipped 1 damaged line");
    for (int run = 0; run < 2; run++) {
        shell_line("fifteen --plain");
        assert_string_equal(shell_output("fifteen stats --csv --all 2>&1"), before);
    }
    assert_string_equal(names_in(STATE),
                        "game\nhistory-v2.old\nhistory-v3.old\nhistory-v4\nhistory.old\nlock\n");
}

TEST(a_solve_that_an_older_release_adds_later_is_taken_in) {
    shell_line("mkdir -p " STATE " && cp tests/data/version-1/history " STATE " && " WIN);
    shell_line("cp tests/data/version-1/history tests/data/version-2/history-v2 " STATE
               " && fifteen --plain");
    assert_solves_recorded(8);
    assert_lines_containing(names_in(STATE), "old", 3);
}

TEST(no_solve_goes_into_the_history_before_the_older_ones_have) {
    shell_line("mkdir -p " STATE "/history-v4.new && cp tests/data/version-1/history " STATE);
    Run run = shell("printf 'rr\\nrecords\\n' | fifteen --plain '1 2 3/0 4 5'");
    assert_contains(run.out, "not in the history file yet");
    assert_contains(run.out, "Solves          2 ");
    shell_line("rmdir " STATE "/history-v4.new && fifteen --plain");
    assert_rows_sorted(shell_output("fifteen stats --csv"));
    assert_solves_recorded(5);
}

// The top two rows of each board that plain mode showed, once each. The 3x2 game is left out.
static const char *different_scrambles_in(const char *output) {
    Text boards = {0};
    for (const char *at = output; (at = strstr(at, "\nRow 1: ")); at++) {
        Message rows = message("%s %s\n", line_after(at, "\n"), line_after(at, "\nRow 2: "));
        if (!strstr(rows.text, "Row 1: 1, 2, 3") && !strstr(text_string(&boards), rows.text))
            text_add(&boards, "%s", rows.text);
    }
    return keep_text(boards);
}

// Each window wins one game, sets another aside and leaves a third in play.
static void assert_eight_windows_lose_nothing(void) {
    shell_line(
        "mkfifo ~/gate; for n in 1 2 3 4 5 6 7 8; do "
        "{ printf 'rr\\nplay %%s\\nu\\nd\\nplay %%s\\nu\\nd\\n' \"$(fifteen scramble --seed $n)\" "
        "\"$(fifteen scramble --seed 1$n)\"; cat ~/gate; } | fifteen --plain '1 2 3/0 4 5' > "
        "~/out$n & done; "
        "exec 3> ~/gate; tries=%d; "
        "until [ $(cat ~/out? | grep -c '^Board') = 24 ] || [ $((tries -= 1)) -lt 0 ]; do "
        "sleep 0.05; done; exec 3>&-; wait",
        PATIENCE / 50);
    assert_solves_recorded(8);
    const char *shown = shell_output("yes bring-back | head -n 40 | fifteen --plain");
    assert_line_count(different_scrambles_in(shown), 16);
    assert_lines_starting(names_in(STATE), "game", 1);
}

TEST(eight_windows_at_once_lose_nothing) {
    assert_eight_windows_lose_nothing();
}

TEST(eight_windows_at_once_lose_nothing_where_locks_do_not_work) {
    shell_line("mkdir -p " STATE "/lock");
    assert_eight_windows_lose_nothing();
}

TEST(a_game_stays_on_the_shelf_if_the_saved_game_cannot_be_written) {
    shell_line("printf 'u\\nscramble\\n' | fifteen --plain loyd && mkdir " STATE "/game.new");
    assert_contains(shell("echo bring-back | fifteen --plain").out, "Brought back");
    assert_contains(shell("rmdir " STATE "/game.new; echo bring-back | fifteen --plain").out,
                    "Brought back");
}

// Plays the first lines, removes the folders that block a file once the game has answered, and
// plays the rest. Saving goes on in the background, and plain mode tells of a failure only in its
// reply to a later line, so empty lines are typed until it has.
static void play_while_the_disk_mends(const char *before, const char *answer, const char *after) {
    shell_line(": > ~/out; { printf '%s'; tries=%d; "
               "until grep -q '%s' ~/out || [ $((tries -= 1)) -lt 0 ]; do sleep 0.05; echo; done; "
               "cp ~/out ~/answered; rmdir " STATE
               "/*.new; printf '%s'; } | fifteen --plain > ~/out",
               before, PATIENCE / 50, answer, after);
    assert_contains(contents_of("~/answered"), answer);
}

TEST(a_migration_that_failed_at_the_start_does_not_stop_later_saves) {
    shell_line("mkdir -p " STATE "/history-v4.new " STATE "/game.old.new && "
               "cp tests/data/version-1/history tests/data/version-3/game " STATE);
    play_while_the_disk_mends("play 1 2/0 3\\nr\\n", "not in the history file yet",
                              "play 1 2 3/0 4 5\\nrr\\nplay loyd\\nu\\n");
    const char *history = contents_of(STATE "/history-v4");
    Text typed_solves = {0};
    for (const char *at = history; (at = strstr(at, "\nsolve")); at++) {
        const char *line = line_after(at, "\n");
        if (strstr(line, "typed") && (strstr(line, "\t1 2 ") || strstr(line, "\t1 2/")))
            text_add(&typed_solves, "%s\n", line);
    }
    assert_line_count(keep_text(typed_solves), 3);
    assert_same_files("tests/data/version-3/game", STATE "/game");
    assert_same_files("tests/data/version-1/history", STATE "/history.old");
    assert_contains(shell("fifteen --plain").out, "Row 4: 13, 15, 14, 12");
}

TEST(a_game_leaves_the_shelf_as_soon_as_the_saved_game_can_be_written) {
    shell_line("printf 'u\\nscramble\\n' | fifteen --plain loyd && mkdir " STATE "/game.new");
    play_while_the_disk_mends("bring-back\\n", "cannot save", "d\\n");
    assert_lines_starting(contents_of(STATE "/history-v4"), "taken", 1);
}

TEST(a_solve_that_is_only_in_the_saved_game_is_in_stats_and_is_imported) {
    shell_line("mkdir -p " STATE "/history-v4; " WIN "; rmdir " STATE "/history-v4");
    assert_contains(shell("fifteen stats").out, "Solves          1 ");
    assert_contains(shell("mv " STATE " ~/other; fifteen import ~/other").out, "imported 1 solve");
}

TEST(each_damaged_game_is_reported) {
    shell_line("mkdir -p " STATE "; echo junk | tee " STATE "/game > " STATE "/game-2");
    Run run = shell("fifteen --plain");
    assert_contains(run.out, "game.damaged");
    assert_contains(run.out, "game-2.damaged");
}

TEST(where_locks_do_not_work_a_failed_write_takes_nothing_off_the_history) {
    shell_line("mkdir -p " STATE "/lock; { echo fifteen history 4; yes '' | head -n 480; } > " STATE
               "/history-v4");
    shell("(ulimit -f 1; " WIN ") | cat");
    assert_int_equal(strlen(contents_of(STATE "/history-v4")), 512);
}

#define CHANGE_A_SETTING "fifteen --plain --arrows tile"

TEST(a_settings_file_keeps_its_mode_and_its_link) {
    shell_line("mkdir -p ~/.config/fifteen; echo '# mine' > ~/dots; chmod 640 ~/dots; ln -s "
               "~/dots " SETTINGS_FILE "; " CHANGE_A_SETTING);
    assert_int_equal(mode_of(SETTINGS_FILE) & S_IFMT, S_IFLNK);
    assert_string_equal(contents_of("~/dots"), "# mine\narrows tile\n");
    assert_int_equal(mode_of("~/dots"), S_IFREG | 0640);
}

TEST(a_dangling_link_and_a_read_only_settings_file_are_left_alone) {
    shell_line("mkdir -p ~/.config/fifteen; ln -s ~/dots " SETTINGS_FILE);
    assert_contains(shell(CHANGE_A_SETTING " 2>&1").out, "the saved game keeps your changes");
    assert_int_equal(mode_of(SETTINGS_FILE) & S_IFMT, S_IFLNK);
    assert_no_file("~/dots");
    shell_line("echo '# mine' > ~/dots && chmod 444 ~/dots");
    assert_contains(shell("fifteen --plain 2>&1").out, "Permission denied");
    assert_string_equal(contents_of("~/dots"), "# mine\n");
    shell_line("chmod 644 ~/dots; fifteen --plain");
    assert_string_equal(contents_of("~/dots"), "# mine\narrows tile\n");
}

TEST(an_endless_import_is_refused_at_the_limit) {
    assert_refuses("fifteen import /dev/zero", "the limit is 256 MiB");
    assert_no_file("~/.local");
}

TEST(a_history_that_is_newer_or_damaged_is_reported_without_a_solve) {
    shell_line("mkdir -p " STATE);
    write_file(STATE "/history-v4", "fifteen history 9\n");
    assert_contains(shell_output("echo records | fifteen --plain 2>&1"), "it is left untouched");
    write_file(STATE "/history-v4", "This is longer than any first line.\n");
    assert_contains(shell_output("echo records | fifteen --plain 2>&1"), "it is kept aside");
}

TEST(a_history_that_a_crash_cut_in_its_first_line_is_begun_again) {
    shell_line("mkdir -p " STATE " && printf 'fifteen his' > " STATE "/history-v4");
    assert_prints("fifteen stats", 0, "No solves yet.\n");
    shell_line(WIN);
    assert_starts_with(contents_of(STATE "/history-v4"), "fifteen history 4\ns");
    assert_lacks(names_in(STATE), "damaged");
}

TEST(a_game_that_ends_with_all_its_solves_recorded_says_nothing_more) {
    assert_string_equal(shell("echo rr | fifteen --plain '1 2 3/0 4 5'").err, "");
}

TEST(an_old_entry_in_two_old_files_is_migrated_once) {
    shell_line("mkdir -p " STATE "; cp tests/data/version-2/history-v2 " STATE);
    const char *once = shell_output("fifteen stats --csv --all");
    shell_line("cp tests/data/version-2/history-v2 " STATE "/history-v3; fifteen --plain");
    assert_lines_differ(contents_of(STATE "/history-v4"));
    assert_string_equal(shell_output("fifteen stats --csv --all"), once);
}

TEST(a_settings_file_with_a_nul_in_it_is_not_rewritten) {
    shell_line("mkdir -p ~/.config/fifteen; printf 'depth easy\\n\\0\\n# mine\\n' > ~/before; "
               "cp ~/before " SETTINGS_FILE);
    assert_contains(shell_output("echo arrows | fifteen --plain"), "it is not plain text");
    shell_line("cmp ~/before " SETTINGS_FILE);
}

TEST(of_two_games_that_were_left_the_later_one_is_resumed) {
    shell_line("fifteen --plain '1 2/0 3'; mv " STATE "/game ~/first; fifteen --plain '1 0/3 2'; "
               "mv " STATE "/game ~/second");
    static const char *const LATER[][2] = {{"game", "Row 1: 1, 2."},
                                           {"game-2", "Row 1: 1, blank."}};
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        shell_line("cd " STATE "; cp ~/first game; cp ~/second game-2; touch -t 203701010000 %s",
                   LATER[i][0]);
        assert_contains(shell_output("fifteen --plain"), LATER[i][1]);
    }
}

TEST(a_second_window_does_not_take_the_game_of_the_first) {
    Pty first = pty_start("exec fifteen --plain '1 2/0 3'");
    shell_await("test -s " STATE "/game");
    assert_starts_with(shell_output("fifteen --plain"), "Board 4x4.");
    pty_close(&first);
}

TEST(a_history_that_is_replaced_by_a_shorter_one_is_read_from_its_start) {
    shell_line("mkdir -p " STATE "; cp tests/data/practice/history-v4 " STATE);
    Pty pty = pty_start("exec fifteen --plain --size 3x2");
    pty_send(&pty, "records\n");
    pty_expect(&pty, "No solves of 3x2 yet");
    shell_line("sed -n '1p; 11s/11/77/p' tests/data/version-4/history-v4 > " STATE "/history-v4");
    pty_send(&pty, "records\n");
    pty_expect(&pty, "Solves          1");
    pty_close(&pty);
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
        SCRATCH_TEST(old_files_give_the_same_records_before_and_after_they_are_migrated),
        SCRATCH_TEST(a_solve_that_an_older_release_adds_later_is_taken_in),
        SCRATCH_TEST(no_solve_goes_into_the_history_before_the_older_ones_have),
        SCRATCH_TEST(eight_windows_at_once_lose_nothing),
        SCRATCH_TEST(eight_windows_at_once_lose_nothing_where_locks_do_not_work),
        SCRATCH_TEST(a_game_stays_on_the_shelf_if_the_saved_game_cannot_be_written),
        SCRATCH_TEST(a_migration_that_failed_at_the_start_does_not_stop_later_saves),
        SCRATCH_TEST(a_game_leaves_the_shelf_as_soon_as_the_saved_game_can_be_written),
        SCRATCH_TEST(a_solve_that_is_only_in_the_saved_game_is_in_stats_and_is_imported),
        SCRATCH_TEST(each_damaged_game_is_reported),
        SCRATCH_TEST(where_locks_do_not_work_a_failed_write_takes_nothing_off_the_history),
        SCRATCH_TEST(a_settings_file_keeps_its_mode_and_its_link),
        SCRATCH_TEST(a_dangling_link_and_a_read_only_settings_file_are_left_alone),
        SCRATCH_TEST(an_endless_import_is_refused_at_the_limit),
        SCRATCH_TEST(a_history_that_is_newer_or_damaged_is_reported_without_a_solve),
        SCRATCH_TEST(a_history_that_a_crash_cut_in_its_first_line_is_begun_again),
        SCRATCH_TEST(a_game_that_ends_with_all_its_solves_recorded_says_nothing_more),
        SCRATCH_TEST(an_old_entry_in_two_old_files_is_migrated_once),
        SCRATCH_TEST(a_settings_file_with_a_nul_in_it_is_not_rewritten),
        SCRATCH_TEST(of_two_games_that_were_left_the_later_one_is_resumed),
        SCRATCH_TEST(a_second_window_does_not_take_the_game_of_the_first),
        SCRATCH_TEST(a_history_that_is_replaced_by_a_shorter_one_is_read_from_its_start),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
