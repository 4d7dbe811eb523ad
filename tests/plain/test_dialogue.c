#include "../support/output.h"
#include "../support/pty.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include "fifteen/game/action.h"

#include <string.h>

static const char *reply_to(const char *arguments, const char *lines) {
    Run run = shell("printf '%s' | fifteen play --plain %s", lines, arguments);
    assert_int_equal(run.status, 0);
    for (const char *at = run.out; *at; at++)
        if (*at != '\n')
            assert_between(*at, ' ', '~');
    return run.out;
}

TEST(a_reply_says_what_slid_and_where_the_blank_is) {
    const char *out =
        reply_to("'1 2 3/4 5 6/0 7 8'", "up\\nleft\\nrow 2\\n9\\n6\\nwhere 4\\nundo\\nfly\\n");
    assert_contains(out, "Row 3: blank, 7, 8.\n");
    assert_contains(out, "\n4 down. Blank at row 2, column 1.\n"
                         "Blocked: the blank cannot move left.\n"
                         "Row 2: blank, 5, 6.\n"
                         "There is no tile \"9\".\n"
                         "5 left, 6 left. Blank at row 2, column 3.\n"
                         "4 is at row 3, column 1.\n"
                         "6 right. Blank at row 2, column 2.\n"
                         "\"fly\" is not a command or a move. \"help\" gives the main ones.\n");
}

TEST(it_shares_the_saved_game_and_the_records) {
    reply_to("'1 2 3/4 5 6/0 7 8'", "r");
    assert_contains(reply_to("", "hint\\nhint\\n"),
                    "Hint: slide 8 left. 1 move to go. \"hint\" plays it.\n8 left. Blank at row 3, "
                    "column 3.\nSolved");
    assert_contains(shell("fifteen stats").out, "3x3\nSolves          1 (0 counted)");
}

TEST(the_guide_verdicts_and_auto_solve_speak_too) {
    const char *out = reply_to("'1 2 3 4/5 6 7 8/9 14 11 15/13 10 0 12'",
                               "step\\ncheck loyd\\nwatch-step\\nauto-solve\\nquit\\nboard\\n");
    assert_contains(out, "Take the blank clockwise round the left "
                         "square.\nSlide 10, 14, 11, 10.\n");
    assert_contains(out, "It is unsolvable: 1 inversion");
    assert_contains(out, "clockwise round the right square, then");
    assert_null(strstr(strstr(out, "Solved"), "Row 1"));
}

TEST(a_solution_in_one_line_is_kept_but_not_counted) {
    const char *solution = shell_output("fifteen scramble --seed 7 | fifteen solve");
    assert_contains(reply_to("--seed 7", nth_field(solution, ' ', 2)),
                    "Not counted in the records: the moves came faster");
}

TEST(every_action_that_a_sentence_names_exists) {
    const char *uses = shell_output("grep -rhoE 'KEY\\(\"[a-z-]+\"' src");
    for (int line = 1; line <= count_lines(uses); line++) {
        const char *name = nth_field(nth_line(uses, line), '"', 2);
        if (action_named(name) == NO_ACTION)
            stop_test("there is no action %s", name);
    }
}

TEST(the_settings_of_an_older_release_are_taken_over_once) {
    for (int version = 1; version <= 2; version++) {
        shell_line("rm -rf ~/.local ~/.config; mkdir -p " STATE
                   " && cp tests/data/version-%d/* " STATE,
                   version);
        assert_contains(reply_to("", "arrows\\n"), "Arrows move: blank");
        // As if the older release had run again, and left its own settings in another slot.
        shell_line("cp tests/data/version-%d/game " STATE "/game-2", version);
        assert_contains(reply_to("", "help\\n"), "move the blank");
        assert_contains(shell("cat " SETTINGS_FILE).out,
                        "arrows blank\ndepth medium\ninvariant on\n");
        assert_lacks(shell("cat " STATE "/game").out, "depth");
    }
}

TEST(settings_that_cannot_be_written_stay_in_the_saved_game) {
    shell_line("mkdir -p " SETTINGS_FILE ".new");
    Run run = shell("echo arrows | fifteen --plain 2>&1");
    assert_contains(run.out, "The settings file cannot be written (Is a directory), so the saved "
                             "game keeps your changes.");
    assert_contains(reply_to("", "help\\n"), "move the tile");
    shell_line("rmdir " SETTINGS_FILE ".new; fifteen --plain");
    assert_prints("cat " SETTINGS_FILE, 0, "arrows tile\n");
}

TEST(a_settings_file_that_is_a_link_stays_one) {
    shell_line(
        "mkdir -p ~/.config/fifteen; echo 'clock maybe' > ~/mine; ln -s ~/mine " SETTINGS_FILE);
    assert_contains(reply_to("", "arrows\\n"), "Settings file, line 1: clock takes off or on.");
    assert_prints("test -L " SETTINGS_FILE " && cat ~/mine", 0, "clock maybe\narrows tile\n");
}

TEST(a_file_of_keys_or_settings_that_cannot_be_read_is_named) {
    shell_line("mkdir -p ~/.config/fifteen; cd ~/.config/fifteen; ln -s keys keys; yes | head -c "
               "70000 > settings");
    const char *complaint = shell("fifteen keys").err;
    assert_contains(complaint, "the keys file cannot be read (");
    assert_contains(complaint, " link"); // C libraries word the cause in different ways.
    assert_contains(reply_to("", "arrows\\n"),
                    "The settings file cannot be read (it is over 64 KB)");
    assert_int_equal(strlen(contents_of(SETTINGS_FILE)), 70000);
}

TEST(choosing_what_is_already_chosen_changes_nothing) {
    assert_contains(reply_to("--seed 7", "down\\nsize 4x4\\ngoal standard\\nplay 15 10 11 2/13 0 8 "
                                         "1/7 12 14 4/3 9 6 5\\nscore\\n"),
                    "\n1 move, time");
}

TEST(it_understands_what_it_says) {
    const char *out =
        reply_to("solved", "slide 15 right\\n15 right\\n11 down, 10 right.\\nmove the gap "
                           "up\\nwhere blank\\nWhere is the gap?\\ncolumn 2\\nrow 1, column "
                           "2\\nhelp guide\\nhelp fly\\n\"undo\"\\nblank\\ncolumn 5\\n");
    assert_contains(out, "\n15 right. Blank at row 4, column 3.\n"
                         "Blocked: 15 can only slide left.\n"
                         "11 down, 10 right. Blank at row 3, column 2.\n"
                         "6 down. Blank at row 2, column 2.\n"
                         "The blank is at row 2, column 2.\n"
                         "The blank is at row 2, column 2.\n"
                         "Column 2: 2, blank, 6, 14.\n"
                         "2 is at row 1, column 2.\n"
                         "guide: guide you step by step\n"
                         "There is no command \"fly\". help all lists them.\n"
                         "6 up. Blank at row 3, column 2.\n"
                         "Say which way the blank goes, as in: blank left.\n"
                         "Give a column from 1 to 4.\n");
}

TEST(typing_each_hint_as_it_is_worded_solves_the_puzzle) {
    reply_to("--size 3x2 --seed 1 --arrows tile", "");
    for (int moves = 0; moves < 22; moves++) {
        const char *hint = strstr(reply_to("", "hint\\n"), "Hint: ") + strlen("Hint: ");
        if (strstr(reply_to("", message("%.*s\\n", (int)strcspn(hint, "."), hint).text), "Solved"))
            return;
    }
    stop_test("the hints did not solve it");
}

TEST(the_guide_has_the_same_levels_in_words) {
    const char *out = reply_to("'8 6 1 2/0 5 4 3/9 10 11 12/13 14 15 7'",
                               "guide\\nless-help\\nless-help\\nless-help\\n8\\nhint\\n");
    assert_contains(out, "1 home.\nSlide 8, 6, 1, 4, 5, 8, 6, 1.\nThe guide now");
    assert_contains(out, "1 home.\n1 is at row 1, column 3. Its way is left, left.\nThe guide now");
    assert_contains(out, "1 home.\nThe guide now keeps quiet");
    assert_contains(
        out,
        "asks for help.\n8 down. Blank at row 1, column 1.\nBring 1 home.\nHint: slide 6 left.");
    assert_contains(reply_to("'1 2 3/4 0 5/7 8 6'", "2\\n"),
                    "You have moved 2, which was finished. \"take-back\" goes back 1 move.");
}

TEST(a_lesson_can_be_taken_in_words_and_is_remembered) {
    const char *out =
        reply_to("--seed 7", "lesson snake\\n8 6 1 2 3 4 5 8 6 1 2 3 4\\nnext\\nhint\\n"
                             "hint\\nundo\\nscramble\\nrow 2\\nback\\n");
    assert_contains(out, "The long snake, page 1 of 5.\nA long snake");
    assert_contains(out,
                    "The top row is finished.\n\"next\" goes on.\nThe long snake, page 2 of 5.");
    assert_contains(out, "Hint: slide 15 down. \"hint\" plays it.\n15 down. Blank at row 2");
    assert_contains(out, "15 up. Blank at row 3, column 1.\nThat is for your game.");
    assert_contains(out, "Row 2: 15, 13, 5, 6.\nBoard 4x4.\nRow 1: 15, blank, 11, 2.");
    shell_line("(echo lesson; echo next; echo next; yes hint | head -14) | fifteen --plain");
    out = reply_to("", "lessons\\n");
    assert_contains(out, "1. One tile, done:");
    assert_contains(out, "the next, which is The end of a row");
    assert_contains(reply_to("", "lesson\\n"), "The end of a row, page 1");
}

TEST(drills_and_the_quiz_work_in_words) {
    const char *out =
        reply_to("", "drill 99\\ndrill last\\nshow-me\\nlesson quiz\\nyes\\ntry-board\\n");
    assert_contains(out, "There is no drill \"99\".\n1. Join:");
    assert_contains(out, "Bring 11, 12 and 15 home");
    assert_lacks(strstr(out, "Bring 11"), "To open one");
    assert_contains(out, "Moves shown");
    assert_contains(out, " of 1\n3 right answers pass.\nBoard 3x3, typed.");
}

TEST(a_pause_lasts_until_the_next_line) {
    const char *out = reply_to("--seed 7", "down\\npause\\n\\npause\\nup\\n");
    assert_contains(out, "Enter goes on.\nGoing on.\nPaused at 0:");
    assert_contains(out, "Enter goes on.\n10 down.");
    assert_contains(shell("cat " STATE "/game").out, "paused");
}

TEST(a_checked_layout_says_how_it_was_read) {
    assert_contains(reply_to("", "check 1 2 3 0\\n"), "read as a whole 2x2 board");
    assert_lacks(reply_to("", "check 1 2/3 0\\n"), "read as a whole");
    assert_contains(reply_to("", "check 1 2 3/4 5 6/7 8 9\\n"), "Note: 9 is read as the blank.\n");
    assert_contains(reply_to("", "check 1 2/0 3 goal: 0 1/3 2\\n"), "The goal is 0 1/3 2.\n");
}

TEST(a_line_that_moves_nothing_still_gets_a_reply) {
    const char *out = reply_to("'1 2 3/4 5 6/0 7 8'", "2\\nundo\\nguide\\nguide\\n");
    assert_contains(out, "Blocked: 2 is not in line with the blank.\nNothing moved.\n");
    assert_contains(out, "The guide is off.\n");
}

static int lines_of_reply(const char *lines) {
    return count_lines(reply_to("", lines));
}

TEST(the_help_is_six_lines_and_the_rest_is_behind_help_all) {
    assert_int_equal(lines_of_reply("help\\n") - lines_of_reply(""), 6);
    assert_int_equal(lines_of_reply("lesson\\nhelp\\n") - lines_of_reply("lesson\\n"), 6);
    assert_contains(reply_to("", "help all\\n"), "\nbring-back: ");
}

TEST(arrow_keys_move_and_no_escape_code_is_read_out) {
    const char *out = reply_to("", "\\033[D\\033OA\\n\\033[15~\\nfly\\033[3~\\001\\n");
    assert_contains(out, "15 right, 11 down. Blank at row 3, column 3.\nThat key does nothing "
                         "here.\n\"fly\" is not");
    assert_lacks(out, "\\x");
}

TEST(share_gives_the_command_and_the_result) {
    assert_contains(reply_to("'1 2/0 3'", "r\\nshare\\n"),
                    "fifteen \"1 2/0 3\"\nYour result is\nfifteen 2x2: 0:00.0, with 1 move\n");
}

TEST(a_command_of_two_words_may_have_a_capital) {
    assert_contains(reply_to("", "lesson\\nleft\\nShow me\\n"), "\nFrom the start: 1 left");
}

TEST(the_score_has_par_once_the_solver_has_found_it) {
    shell_await("(sleep 0.1; echo score) | fifteen --plain '1 2/0 3' | grep 'best possible 1'");
}

TEST(a_goal_can_be_chosen_by_name) {
    assert_contains(reply_to("'1 2/0 3'", "goal spiral\\n"), "Board 2x2 spiral.");
}

TEST(a_question_of_the_quiz_is_not_read_again_after_a_move) {
    assert_lines_containing(reply_to("", "lesson quiz\\nundo\\nup\\ndown\\n"), "right answers pass",
                            1);
}

TEST(the_clock_goes_on_after_a_pause) {
    const char *out = shell_output(
        "(echo down; echo pause; echo; sleep 0.3; echo score) | fifteen --plain --seed 7");
    assert_lacks(strstr(out, "Going on"), "time 0:00.0");
}

TEST(a_game_is_saved_while_it_waits_for_a_line) {
    Pty pty = pty_start("exec fifteen --plain '1 2/0 3'");
    pty_send(&pty, "up\ndown\n");
    shell_await("grep -q '^game.*U.*D' " STATE "/game");
    pty_close(&pty);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_reply_says_what_slid_and_where_the_blank_is),
        SCRATCH_TEST(it_shares_the_saved_game_and_the_records),
        SCRATCH_TEST(the_guide_verdicts_and_auto_solve_speak_too),
        SCRATCH_TEST(a_solution_in_one_line_is_kept_but_not_counted),
        SCRATCH_TEST(every_action_that_a_sentence_names_exists),
        SCRATCH_TEST(the_settings_of_an_older_release_are_taken_over_once),
        SCRATCH_TEST(settings_that_cannot_be_written_stay_in_the_saved_game),
        SCRATCH_TEST(a_settings_file_that_is_a_link_stays_one),
        SCRATCH_TEST(a_file_of_keys_or_settings_that_cannot_be_read_is_named),
        SCRATCH_TEST(choosing_what_is_already_chosen_changes_nothing),
        SCRATCH_TEST(it_understands_what_it_says),
        SCRATCH_TEST(typing_each_hint_as_it_is_worded_solves_the_puzzle),
        SCRATCH_TEST(the_guide_has_the_same_levels_in_words),
        SCRATCH_TEST(a_lesson_can_be_taken_in_words_and_is_remembered),
        SCRATCH_TEST(drills_and_the_quiz_work_in_words),
        SCRATCH_TEST(a_pause_lasts_until_the_next_line),
        SCRATCH_TEST(a_checked_layout_says_how_it_was_read),
        SCRATCH_TEST(a_line_that_moves_nothing_still_gets_a_reply),
        SCRATCH_TEST(the_help_is_six_lines_and_the_rest_is_behind_help_all),
        SCRATCH_TEST(arrow_keys_move_and_no_escape_code_is_read_out),
        SCRATCH_TEST(share_gives_the_command_and_the_result),
        SCRATCH_TEST(a_command_of_two_words_may_have_a_capital),
        SCRATCH_TEST(the_score_has_par_once_the_solver_has_found_it),
        SCRATCH_TEST(a_goal_can_be_chosen_by_name),
        SCRATCH_TEST(a_question_of_the_quiz_is_not_read_again_after_a_move),
        SCRATCH_TEST(the_clock_goes_on_after_a_pause),
        SCRATCH_TEST(a_game_is_saved_while_it_waits_for_a_line),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
