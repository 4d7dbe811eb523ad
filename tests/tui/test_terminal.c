#include "../support/pty.h"
#include "../support/tmux.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(the_terminal_is_restored_however_the_game_ends) {
    static const struct {
        const char *keys;
        int signal, status;
    } ENDINGS[] = {{"q", 0, 0},           {"\003", 0, -SIGINT}, {"\034", 0, 131},
                   {"c\003", 0, -SIGINT}, {"", SIGTERM, 143},   {"", SIGINT, -SIGINT},
                   {"", SIGHUP, 129}};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        Pty pty = pty_start("exec fifteen --seed 7 --mouse hover");
        pty_expect(&pty, "quit");
        assert_contains(pty.output.data, "[?2004h");
        pty_send(&pty, ENDINGS[i].keys);
        kill(pty.process, ENDINGS[i].signal);
        assert_int_equal(pty_wait(&pty), ENDINGS[i].status);
        pty_assert_restored(&pty);
        pty_close(&pty);
    }
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again) {
    static const char *const MODES = "#{alternate_on} #{cursor_flag} #{mouse_any_flag}";
    open_window(80, 24);
    Message terminal = window_fact("#{pane_tty}");
    Message modes = shell_line("stty -g < %s", terminal.text);
    start_game("--seed 7");
    typedef enum { BY_KEY, BY_SIGNAL, STOPPINGS } Stopping;
    for (Stopping stopping = 0; stopping < STOPPINGS; stopping++) {
        assert_string_equal(window_fact(MODES).text, "1 0 1");
        if (stopping == BY_KEY)
            press("C-z");
        else
            kill(game_process(), SIGTSTP);
        expect_status(SIGNALLED(SIGTSTP));
        assert_string_equal(window_fact(MODES).text, "0 1 0");
        assert_string_equal(shell_line("stty -g < %s", terminal.text).text, modes.text);
        paste("echo pasted $((6 * 7))"); // would come with its markers if paste mode were still on
        press("Enter");
        expect("pasted 42");
        resume_game();
        expect_board(SEED_7);
    }
    press("Down");
    expect("Moves 1");
}

TEST(ctrl_l_repairs_the_screen) {
    start_game("--seed 7");
    expect("Par 59");
    shell_line("printf '\\033[2Jrubbish' > %s", window_fact("#{pane_tty}").text);
    expect("rubbish");
    press("C-l");
    expect_board(SEED_7);
    expect_gone("rubbish");
}

TEST(it_ends_and_saves_when_the_terminal_closes_even_with_no_signal) {
    // A job in the background of a shell that outlives the terminal is sent no SIGHUP.
    Pty pty = pty_start("trap '' HUP; exec 3<&0; fifteen --seed 7 <&3 & wait $!");
    pty_expect(&pty, "quit");
    pty_send(&pty, "ji");
    pty_expect(&pty, "Arrows move");
    close(pty.master);
    pty.master = -1;
    assert_int_equal(pty_wait(&pty), 129);
    pty_close(&pty);
    assert_contains(shell("cat " SETTINGS_FILE).out, "arrows tile");
}

TEST(an_unfit_terminal_gets_one_line) {
    static const char *const SCRIPTS[] = {"unset TERM; exec fifteen", "TERM= exec fifteen",
                                          "TERM=dumb exec fifteen",   "TERM=no-such exec fifteen",
                                          "exec fifteen < /dev/null", "exec fifteen > /dev/null"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Pty pty = pty_start(SCRIPTS[i]);
        assert_int_equal(pty_wait(&pty), 2);
        const char *output = text_string(&pty.output);
        assert_memory_equal(output, "fifteen: the game needs a terminal", 34);
        assert_contains(output, "fifteen --plain");
        assert_contains(output, "check, scramble, apply, solve and stats work");
        assert_string_equal(strchr(output, '\n'), "\n");
        pty_close(&pty);
    }
}

TEST(the_older_mouse_encoding_works_too) {
    int row;
    int column;
    start_game("");
    expect_board(SOLVED);
    locate(" 13 ", &row, &column);
    type(message("\033[M %c%c", ' ' + column + 2, ' ' + row + 1).text);
    expect_board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
}

TEST(an_endless_sequence_or_paste_does_not_lock_the_keys) {
    Pty pty = pty_start("exec fifteen");
    pty_expect(&pty, "quit");
    Text bytes = {0}; // sent in one piece, because a pause would end the sequence
    text_add(&bytes, "\033[");
    for (int i = 0; i < 1000; i++)
        text_add(&bytes, "1;2;3;4;5;");
    text_add(&bytes, "q\033[200~q");
    pty_send(&pty, text_string(&bytes));
    text_free(&bytes);
    pty_expect(&pty, "Pasted");
    for (int tries = 0; tries < 10 && !strstr(pty.output.data, "Help"); tries++) {
        rest(3200); // the silence that ends a paste
        pty_send(&pty, "?");
        pty_read(&pty, 1000);
    }
    pty_expect(&pty, "Help");
    pty_close(&pty);
}

TEST(commands_on_a_terminal_say_what_to_type_and_show_progress) {
    Pty pty = pty_start("fifteen check; exec fifteen solve " SLOW_BOARD);
    pty_expect(&pty, "Type a layout");
    pty_send(&pty, "loyd\n\004");
    pty_expect(&pty, "unsolvable: ");
    pty_expect(&pty, " s: at least ");
    pty_close(&pty);
}

TEST(an_unknown_terminal_like_xterm_is_played_on_and_another_gets_the_remedy) {
    Pty pty = pty_start("TERM=xterm-unheard-of exec fifteen");
    pty_expect(&pty, "quit");
    pty_close(&pty);
    pty = pty_start("TERM=tmux-unheard-of exec fifteen");
    pty_expect(&pty, "quit");
    pty_close(&pty);
    pty = pty_start("TERM=dumb exec fifteen");
    pty_expect(&pty, "which cannot move its cursor");
    pty_close(&pty);
    pty = pty_start("TERM=unheard-of exec fifteen");
    pty_expect(&pty, "which this system does not know; try TERM=xterm-256color");
    pty_close(&pty);
}

TEST(in_the_background_a_kill_ends_the_game) {
    start_game("--seed 7");
    press("C-z");
    expect_status(SIGNALLED(SIGTSTP));
    type("bg; sleep 1; echo ready$((6 * 7))\r");
    expect("ready42");
    kill(game_process(), SIGTERM);
    kill(game_process(), SIGCONT); // as a shell's kill adds for a stopped job
    shell_await("! ps -o stat= -p %d | grep -qv Z", game_process());
    open_window(80, 24);
    start("timeout 1 fifteen; exit $?");
    expect_status(124);
}

TEST(stty_changes_made_during_ctrl_z_are_kept) {
    start_game("");
    Message terminal = window_fact("#{pane_tty}");
    press("C-z");
    expect_status(SIGNALLED(SIGTSTP));
    shell_line("stty erase '^A' < %s", terminal.text);
    resume_game();
    quit_game();
    assert_contains(shell("stty -a < %s", terminal.text).out, "erase = ^A");
}

TEST(arrows_work_on_a_vt52_and_in_a_window_of_32768_columns) {
    Pty pty = pty_start("stty cols 32768 rows 32768; TERM=vt52 exec fifteen '1 2/0 3'");
    pty_expect(&pty, "quit");
    pty_resize(&pty, 65535, 24);
    pty_send(&pty, "\033C");
    pty_expect(&pty, "Solved");
    assert_lacks(pty.output.data, "\033[");
    pty_close(&pty);
}

TEST(a_long_escdelay_is_honoured) {
    Pty pty = pty_start("ESCDELAY=5000 exec fifteen '1 2/0 3'");
    pty_expect(&pty, "quit");
    pty_send(&pty, "\033");
    rest(300); // as over a slow line
    pty_send(&pty, "[C");
    pty_expect(&pty, "Solved");
    pty_close(&pty);
}

TEST(a_tile_is_drawn_on_its_way_and_then_again_at_rest) {
    Pty pty = pty_start("exec fifteen solved");
    pty_expect(&pty, "quit");
    pty_forget(&pty);
    pty_send(&pty, "h");
    pty_expect(&pty, " 15 ");
    size_t first = (size_t)(strstr(pty.output.data, " 15 ") - pty.output.data);
    pty.output.data[first] = '-';
    pty_expect(&pty, " 15");
    pty_close(&pty);
}

// Every move takes a little more memory, and there is soon none left.
TEST(without_memory_the_game_ends_with_the_terminal_restored) {
    if (!can_limit_memory())
        skip();
#ifdef __linux__
    Pty pty = pty_start("exec fifteen --size 10x2");
    pty_expect(&pty, "quit");
    assert_int_equal(prlimit(pty.process, RLIMIT_DATA, &(struct rlimit){1, 1}, NULL), 0);
    for (int round = 0; round < 20000 && !strstr(pty.output.data, "out of memory"); round++) {
        pty_send(&pty, "HLHLHLHLHLHLHLHL");
        pty_read(&pty, 100);
    }
    assert_int_equal(pty_wait(&pty), 2);
    assert_contains(pty.output.data, "fifteen: out of memory");
    pty_assert_restored(&pty);
    pty_close(&pty);
#endif
}

TEST(arrows_whose_bytes_come_150_ms_apart_are_arrows) {
    Pty pty = pty_start("exec fifteen '1 2/3 0' --goal '0 1/3 2'");
    pty_expect(&pty, "quit");
    for (const char *byte = "\033[A\033[D"; *byte; byte++, rest(150))
        pty_send(&pty, message("%c", *byte).text);
    pty_expect(&pty, "Solved");
    assert_lacks(pty.output.data, "assisted");
    pty_close(&pty);
}

TEST(a_letter_that_does_nothing_says_why) {
    start_game("");
    type("ы");
    expect("Latin keyboard layout");
    type("S");
    expect("Capital S does nothing here, but s does. Is Caps Lock on?");
    type("\t");
    expect("Tab does nothing just now");
    expect_board(SOLVED);
}

TEST(a_move_with_its_sliding_writes_at_most_600_bytes) {
    Pty pty = pty_start("exec fifteen solved");
    pty_expect(&pty, "quit");
    pty_send(&pty, "hh");
    pty_expect(&pty, "this position");
    for (const char *key = "hlkj"; *key; key++) {
        while (pty_read(&pty, 200))
            continue;
        pty_forget(&pty);
        pty_send(&pty, message("%c", *key).text);
        pty_expect(&pty, "▀");
        while (pty_read(&pty, 200)) // until the tile is at rest
            continue;
        assert_between((int64_t)pty.output.length, 100, 600);
    }
    pty_close(&pty);
}

TEST(a_long_search_shows_its_bounds_and_ctrl_c_prints_the_best_solution_known) {
    Pty pty =
        pty_start("exec fifteen solve --method optimal \"$(fifteen scramble --size 5x5 --seed 1)\" "
                  "> ~/answer");
    pty_expect(&pty, " moves, best known ");
    pty_send(&pty, "\003");
    pty_expect(&pty, "interrupted: this solution is not proven shortest");
    assert_int_equal(pty_wait(&pty), -SIGINT);
    assert_int_equal(
        shell("fifteen apply --verify \"$(fifteen scramble --size 5x5 --seed 1)\" ~/answer").status,
        0);
    pty_close(&pty);
}

TEST(ctrl_c_saves_the_game_and_stops_the_loop_of_a_script) {
    Pty pty = pty_start("exec bash -c 'for seed in 7 8; do fifteen --seed $seed; done'");
    pty_expect(&pty, "quit");
    pty_send(&pty, "j\003");
    assert_int_equal(pty_wait(&pty), -SIGINT);
    pty_assert_restored(&pty);
    assert_contains(shell("cat " STATE "/game").out, "game\tfull\t7\t");
    pty_close(&pty);
}

TEST(a_signal_that_was_ignored_at_the_start_stays_ignored) {
    static const char *const MODES[][3] = {{"", "c", "Type or paste"},
                                           {"--plain", "where 1\n", "1 is at"}};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        Pty pty = pty_start(message("trap '' HUP INT; exec fifteen %s", MODES[i][0]).text);
        pty_expect(&pty, "help");
        kill(pty.process, SIGHUP);
        kill(pty.process, SIGINT);
        pty_send(&pty, MODES[i][1]);
        pty_expect(&pty, MODES[i][2]);
        kill(pty.process, SIGTERM);
        assert_int_equal(pty_wait(&pty), SIGNALLED(SIGTERM));
        pty_close(&pty);
    }
}

TEST(a_terminal_with_direct_colour_gets_the_full_palette) {
    static const char *const CASES[][2] = {
        {"printf %b 'direct,\\n colors#0x1000000, pairs#0x10000, RGB, setaf=\\\\E[38;rgb%p1%xm,\\n "
         "setab=\\\\E[48;rgb%p1%xm, use=xterm,\\n' > ~/ti; tic -x -o ~/.terminfo ~/ti; TERM=direct",
         "48;rgb303030m"},
        {"TERM=xterm COLORTERM=truecolor", "48;5;236m"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Pty pty = pty_start(message("%s exec fifteen", CASES[i][0]).text);
        pty_expect(&pty, CASES[i][1]);
        pty_send(&pty, "q");
        assert_int_equal(pty_wait(&pty), 0);
        pty_close(&pty);
    }
}

TEST(the_pointer_is_followed_as_soon_as_the_setting_asks) {
    Pty pty = pty_start("exec fifteen");
    pty_expect(&pty, "quit");
    assert_lacks(pty.output.data, "[?1003h");
    pty_send(&pty, ",");
    pty_expect(&pty, "Mouse");
    pty_send(&pty, "jjjl");
    pty_expect(&pty, "[?1003h");
    pty_close(&pty);
}

TEST(a_terminal_that_prints_on_paper_is_refused) {
    Pty pty = pty_start(
        "printf 'paper,\\n hc,\\n' > ~/ti; tic -o ~/.terminfo ~/ti; TERM=paper exec fifteen");
    pty_expect(&pty, "which cannot move its cursor");
    pty_close(&pty);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_terminal_is_restored_however_the_game_ends),
        SCREEN_TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again),
        SCREEN_TEST(ctrl_l_repairs_the_screen),
        SCREEN_TEST(it_ends_and_saves_when_the_terminal_closes_even_with_no_signal),
        SCREEN_TEST(an_unfit_terminal_gets_one_line),
        SCREEN_TEST(the_older_mouse_encoding_works_too),
        SCREEN_TEST(an_endless_sequence_or_paste_does_not_lock_the_keys),
        SCREEN_TEST(commands_on_a_terminal_say_what_to_type_and_show_progress),
        SCREEN_TEST(an_unknown_terminal_like_xterm_is_played_on_and_another_gets_the_remedy),
        SCREEN_TEST(in_the_background_a_kill_ends_the_game),
        SCREEN_TEST(stty_changes_made_during_ctrl_z_are_kept),
        SCREEN_TEST(arrows_work_on_a_vt52_and_in_a_window_of_32768_columns),
        SCREEN_TEST(a_long_escdelay_is_honoured),
        SCREEN_TEST(a_tile_is_drawn_on_its_way_and_then_again_at_rest),
        SCREEN_TEST(without_memory_the_game_ends_with_the_terminal_restored),
        SCREEN_TEST(arrows_whose_bytes_come_150_ms_apart_are_arrows),
        SCREEN_TEST(a_letter_that_does_nothing_says_why),
        SCREEN_TEST(a_move_with_its_sliding_writes_at_most_600_bytes),
        SCREEN_TEST(a_long_search_shows_its_bounds_and_ctrl_c_prints_the_best_solution_known),
        SCREEN_TEST(ctrl_c_saves_the_game_and_stops_the_loop_of_a_script),
        SCREEN_TEST(a_signal_that_was_ignored_at_the_start_stays_ignored),
        SCREEN_TEST(a_terminal_with_direct_colour_gets_the_full_palette),
        SCREEN_TEST(the_pointer_is_followed_as_soon_as_the_setting_asks),
        SCREEN_TEST(a_terminal_that_prints_on_paper_is_refused),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
