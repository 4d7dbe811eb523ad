#include "../support/output.h"
#include "../support/pty.h"
#include "../support/scratch_files.h"
#include "../support/tmux.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/date.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define AFTER_TWO "15 10 11 2/13 8 0 1/7 12 14 4/3 9 6 5"

static Save saved(void) {
    Save save = save_new();
    if (!scratch_read_save(&save))
        stop_test("there is no saved game");
    return save;
}

static int64_t saved_time(void) {
    Save save = saved();
    int64_t time = save.game.attempt.elapsed;
    save_free(&save);
    return time;
}

static void win_a_game(void) {
    play_layout("1 2 3/0 4 5");
    type("ll");
    expect("Solved");
}

static void assert_solves_recorded(int count) {
    assert_line_count(shell("fifteen stats --csv").out, count + 1); // with the heading
}

TEST(a_game_resumes_after_every_kind_of_ending) {
    static const int SIGNALS[] = {0, SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        shell_line("rm -rf " STATE " " SETTINGS_FILE);
        start_game("--seed 7 --arrows blank");
        press("Down Right Down u n i");
        expect("move tile");
        expect_gone("Time 0:00.0");
        if (SIGNALS[i])
            kill(game_process(), SIGNALS[i]);
        else
            type("q");
        expect_status(SIGNALS[i] ? SIGNALLED(SIGNALS[i]) : 0);
        Message time = time_write(saved_time(), 1);
        assert_string_not_equal(time.text, "0:00.0");
        start_game("");
        expect_board(AFTER_TWO);
        expect("move tile");
        expect("Inversions");
        expect("The clock goes on with your next move");
        expect(time.text);
        press("U");
        expect("Moves 3");
        press("u u u");
        expect_board(SEED_7);
        quit_game();
    }
}

TEST(after_a_win_the_next_start_is_on_a_board_that_slides) {
    start_game("");
    win_a_game();
    quit_game();
    start_game("");
    press("Up");
    expect_board("1 2 0/4 5 3");
}

TEST(an_accidental_scramble_or_another_layout_destroys_nothing) {
    start_game("--seed 7");
    press("Down Right s s");
    expect("Moves 0");
    press("b");
    expect_board(AFTER_TWO);
    quit_game();
    start_game("loyd");
    expect("b brings it back");
    press("b");
    expect_board(AFTER_TWO);
    expect("Moves 2");
}

TEST(the_clock_stands_still_while_paused_or_suspended) {
    enum { AWAY = 1500 };
    start_game("--seed 7");
    int64_t began = clock_now();
    press("Down p");
    expect("Paused");
    rest(AWAY);
    press("p C-z");
    expect_status(SIGNALLED(SIGTSTP));
    rest(AWAY);
    resume_game();
    kill(game_process(), SIGSTOP);
    expect_status(SIGNALLED(SIGSTOP));
    rest(AWAY);
    resume_game();
    expect("Moves 1");
    press("C-c");
    expect_status(SIGNALLED(SIGINT));
    assert_between(saved_time(), 1, clock_now() - began - 3 * (int64_t)AWAY + 200);
}

TEST(a_stalled_disk_delays_no_key_and_the_game_ends_only_once_saved) {
    // The store stalls on opening this pipe, until something opens its other end.
    shell_line("mkdir -p " STATE " && mkfifo " STATE "/game.new");
    start_game("--seed 7");
    press("Down Right");
    expect_board(AFTER_TWO);
    type("q");
    expect_gone("? help");
    assert_no_file(STATE "/game");
    assert_int_equal(kill(game_process(), 0), 0);
    shell_line("cat " STATE "/game.new");
    expect_status(0);
    Save save = saved();
    assert_string_equal(board_write(&save.game.board).text, AFTER_TWO);
    save_free(&save);
}

TEST(neither_the_win_nor_saving_waits_for_the_history_to_load) {
    // The history is a pipe that repeats one entry for as long as the game reads it.
    shell_line("mkdir -p " STATE " && cd " STATE
               " && mkfifo history-v4 && { { echo fifteen history 4; "
               "while printf 'session\\t1\\t0\\t.\\n'; do :; done; } > history-v4 & }");
    start_game("");
    win_a_game();
    shell_await("grep -q '^pending.solve' " STATE "/game");
    press("R");
    expect("Reading the records");
    quit_game();
}

static void await_saved_moves(int count) {
    int played = 0;
    for (int64_t deadline = clock_now() + PATIENCE; clock_now() < deadline; rest(10)) {
        Save save;
        if (!scratch_read_save(&save))
            continue;
        played = save.game.played;
        save_free(&save);
        if (played == count)
            return;
    }
    stop_test("the saved game has %d moves, not %d", played, count);
}

TEST(a_kill_at_any_instant_leaves_a_whole_game) {
    // Saves come at the start and every half second: aim the kills around both.
    static const int64_t KILL_TIMES[] = {0, 490};
    Random random = {1};
    int played = 0;
    for (int round = 0; round < 30; round++) {
        Pty pty = pty_start("exec fifteen");
        pty_expect(&pty, "quit");
        assert_lacks(pty.output.data, "damaged");
        pty_send(&pty, "hkjl");
        if (round % 10 == 0) // what has been on the screen for a moment is not lost
            await_saved_moves(played += 4);
        int64_t delay = KILL_TIMES[round % COUNT_OF(KILL_TIMES)] + random_below(&random, 20);
        for (int64_t end = clock_now() + delay; clock_now() < end; pty_read(&pty, 1))
            pty_send(&pty, "hl");
        pty_close(&pty);
        Save save = saved();
        assert_between(save.game.played, played, INT32_MAX);
        played = save.game.played;
        save_free(&save);
    }
}

TEST(on_a_full_disk_the_old_files_stay_and_the_solve_is_printed_on_the_way_out) {
    shell_line("mkdir -p " STATE " && cp tests/data/version-1/* " STATE " && cp -r " STATE
               " ~/before");
    open_window(120, 24);
    start("ulimit -f 0; exec fifteen --arrows blank");
    expect("cannot save (File too large)");
    win_a_game();
    expect("This solve is not in the history file yet");
    quit_game();
    expect("1 solve could not be added to the history");
    Message line = message("%s", strstr(screen_text(false), "\nsolve ") + 1);
    assert_contains(line.text, "1 2 3/0 4 5");
    assert_same_files(STATE "/game", "~/before/game");
    assert_same_files(STATE "/history", "~/before/history");
    assert_no_file(STATE "/game.new");
}

TEST(a_solve_that_only_the_history_refused_is_recorded_once_at_the_next_start) {
    shell_line("mkdir -p " STATE "/history-v4");
    start_game("");
    win_a_game();
    press("s");
    quit_game();
    expect("the next start will try again");
    shell_line("rmdir " STATE "/history-v4 && cp " STATE "/game ~/unrecorded");
    for (int round = 0; round < 2; round++) { // the second, as if killed before it could save
        shell_line("fifteen --plain && cp ~/unrecorded " STATE "/game");
        assert_solves_recorded(1);
    }
}

TEST(a_torn_line_costs_that_line_only) {
    shell_line("mkdir -p " STATE " && head -c $(($(wc -c < tests/data/version-1/history) - 2)) "
               "tests/data/version-1/history > " STATE "/history");
    start_game("");
    win_a_game();
    press("R");
    expect("Skipped 1 damaged line");
    quit_game();
    assert_solves_recorded(4);
    assert_contains(shell("fifteen stats").err, "skipped 1 damaged line");
}

TEST(two_games_at_once_keep_both_solves_and_both_saves) {
    static const char *const LAYOUTS[] = {"loyd", "worksheet"};
    for (int window = 1; window <= COUNT_OF(LAYOUTS); window++) {
        open_window(80, 24);
        start_game("");
    }
    for (int window = 1; window <= COUNT_OF(LAYOUTS); window++) {
        use_window(window);
        win_a_game();
        play_layout(LAYOUTS[window - 1]);
        expect("unsolvable 4x4");
    }
    quit_game();
    use_window(1);
    press("Left");
    quit_game();
    assert_solves_recorded(2);
    start_game("");
    expect_board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 0 14");
    press("b");
    expect_board("13 10 11 6/5 7 4 8/1 12 14 9/3 15 2 0");
    quit_game();
    assert_string_equal(names_in(STATE), "game\nhistory-v4\nlock\n");
}

TEST(damaged_files_are_kept_aside_and_reported) {
    shell_line("mkdir -p " STATE " && cd " STATE
               " && echo one > game && echo two > history && echo three > game.damaged");
    assert_contains(shell("fifteen stats").err, "the history file is damaged");
    start_game("");
    expect("The game file is damaged");
    expect("game.damaged-2");
    expect("history.damaged");
    win_a_game();
    shell_await("grep -q typed " STATE "/history-v4");
    shell_line("echo four > " STATE "/history-v4");
    win_a_game();
    expect("history-v4.damaged");
    quit_game();
    assert_solves_recorded(1);
    assert_string_equal(contents_of(STATE "/game.damaged-2"), "one\n");
    assert_string_equal(contents_of(STATE "/history.damaged"), "two\n");
    assert_string_equal(contents_of(STATE "/game.damaged"), "three\n");
    assert_string_equal(contents_of(STATE "/history-v4.damaged"), "four\n");
}

TEST(files_from_a_newer_version_are_left_untouched) {
    shell_line("mkdir -p " STATE " && cd " STATE
               " && echo 'fifteen game 5' > game && echo 'fifteen history 5' > history");
    assert_int_equal(shell("fifteen stats").status, 2);
    start_game("");
    expect("from a newer version");
    win_a_game();
    quit_game();
    assert_string_equal(contents_of(STATE "/game"), "fifteen game 5\n");
    assert_string_equal(contents_of(STATE "/history"), "fifteen history 5\n");
}

TEST(a_file_that_cannot_be_read_is_left_untouched) {
    shell_line("mkdir -p " STATE "/game");
    start_game("");
    expect("The game file cannot be read");
    quit_game();
    assert_int_equal(mode_of(STATE "/game") & S_IFMT, S_IFDIR);
    assert_int_equal(mode_of(STATE "/game-2") & S_IFMT, S_IFREG);
}

TEST(with_nowhere_to_save_the_game_plays_on) {
    static const char *const HOMES[] = {"unset HOME;", "HOME=/dev/null",
                                        "mkdir -m 500 ~/locked; HOME=~/locked"};
    open_window(80, 24);
    for (int i = 0; i < COUNT_OF(HOMES) - (geteuid() == 0); i++) { // nothing is locked to root
        start(message("%s exec fifteen", HOMES[i]).text);
        expect("cannot save");
        win_a_game();
        quit_game();
        expect("1 solve could not be added");
    }
    assert_contains(shell("unset HOME; fifteen stats").err, "nor HOME is set");
}

TEST(state_goes_where_xdg_says_in_private_folders) {
    open_window(80, 24);
    start("export XDG_STATE_HOME=~/deep/state; exec fifteen loyd");
    expect("? help");
    quit_game();
    assert_int_equal(mode_of("~/deep/state/fifteen"), S_IFDIR | 0700);
    assert_int_equal(mode_of("~/deep/state/fifteen/game") & S_IFMT, S_IFREG);
    start("cd; XDG_STATE_HOME=relative exec fifteen");
    expect_board(SOLVED);
    quit_game();
    assert_int_equal(mode_of(STATE "/game") & S_IFMT, S_IFREG);
    assert_no_file("~/relative");
}

TEST(a_second_window_has_the_settings_and_writes_only_what_it_changed) {
    start_game("");
    press("i");
    shell_await("grep -q tile " SETTINGS_FILE);
    open_window(80, 24);
    start_game("");
    expect("move tile");
    use_window(1);
    press("n");
    quit_game();
    use_window(2);
    press("d");
    quit_game();
    assert_string_equal(contents_of(SETTINGS_FILE), "arrows tile\ninvariant on\ndepth easy\n");
}

TEST(a_clock_that_runs_is_saved_without_any_key) {
    start_game("--seed 7");
    press("Down");
    int64_t saved_time = 0;
    for (int64_t deadline = clock_now() + PATIENCE; saved_time < 1500; rest(50)) {
        assert_between(clock_now(), 0, deadline);
        Save save;
        if (!scratch_read_save(&save))
            continue;
        saved_time = save.game.attempt.elapsed;
        save_free(&save);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_game_resumes_after_every_kind_of_ending),
        SCREEN_TEST(after_a_win_the_next_start_is_on_a_board_that_slides),
        SCREEN_TEST(an_accidental_scramble_or_another_layout_destroys_nothing),
        SCREEN_TEST(the_clock_stands_still_while_paused_or_suspended),
        SCREEN_TEST(a_stalled_disk_delays_no_key_and_the_game_ends_only_once_saved),
        SCREEN_TEST(neither_the_win_nor_saving_waits_for_the_history_to_load),
        SCREEN_TEST(a_kill_at_any_instant_leaves_a_whole_game),
        SCREEN_TEST(on_a_full_disk_the_old_files_stay_and_the_solve_is_printed_on_the_way_out),
        SCREEN_TEST(a_solve_that_only_the_history_refused_is_recorded_once_at_the_next_start),
        SCREEN_TEST(a_torn_line_costs_that_line_only),
        SCREEN_TEST(two_games_at_once_keep_both_solves_and_both_saves),
        SCREEN_TEST(damaged_files_are_kept_aside_and_reported),
        SCREEN_TEST(files_from_a_newer_version_are_left_untouched),
        SCREEN_TEST(a_file_that_cannot_be_read_is_left_untouched),
        SCREEN_TEST(with_nowhere_to_save_the_game_plays_on),
        SCREEN_TEST(state_goes_where_xdg_says_in_private_folders),
        SCREEN_TEST(a_second_window_has_the_settings_and_writes_only_what_it_changed),
        SCREEN_TEST(a_clock_that_runs_is_saved_without_any_key),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
