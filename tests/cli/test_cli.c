// Usage, help, the version and failed writes, which all the commands share.
#include "../support/shell.h"

TEST(bad_usage_gets_one_line) {
    static const char *const CASES[][2] = {
        {"--nope", "no option \"--nope\""},
        {"chekc loyd", "not a command or a layout"},
        {"check loyd --csv", "check has no option --csv"},
        {"scramble --size 11x4", "each side 2 to 10"},
        {"scramble --seed -1", "--seed takes a whole number"},
        {"scramble --seed 18446744073709551616", "--seed takes"},
        {"scramble --moves 0", "from 1 to"},
        {"scramble --count", "--count needs a value"},
        {"scramble loyd", "takes only options"},
        {"scramble --size 2x2 --moves 12", "back to the solved 2x2"},
        {"solve --time-limit nan loyd", "number of seconds"},
        {"solve --method fast loyd", "optimal, short, guided or hand"},
        {"check --batch=yes", "takes no value"},
        {"check --batch --grids", "do not go together"},
        {"check boards.txt", "--file"},
        {"scramble --distance 79", "too long"},
        {"scramble --size 2x2 --distance 7", "no 2x2 board is more than 6"},
        {"scramble --distance 7 --blank-home", "even number"},
        {"check --batch loyd", "not arguments"},
        {"check loyd --file x", "not both"},
        {"check --file nowhere", "cannot read \"nowhere\""},
        {"check --batch --file .", "cannot read \".\""},
        {"loyd --seed 1", "not both"},
        {"--arrows up", "blank or tile"},
        {"play 1 1 2 0", "1 appears twice"},
        {"", "the game needs a terminal; fifteen --plain"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refuses(message("fifteen %s", CASES[i][0]).text, CASES[i][1]);
}

TEST(an_option_that_would_be_ignored_gets_a_note) {
    static const char *const CASES[][2] = {
        {"stats --all", "--all has no effect without --csv"},
        {"scramble --threads 2", "--threads has no effect without --method"},
        {"scramble --notation tile", "--notation has no effect"},
        {"solve solved --method hand --time-limit 1", "--time-limit has no effect"},
        {"solve solved --style numbers --notation tile", "--notation has no effect"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Run run = shell("fifteen %s", CASES[i][0]);
        assert_int_equal(run.status, 0);
        assert_contains(run.err, CASES[i][1]);
    }
    assert_string_equal(
        shell("fifteen scramble --show-moves --method short --threads 1 --time-limit 9 --size 3x3")
            .err,
        "");
}

TEST(the_version_and_the_help_are_printed) {
    assert_prints("fifteen --version", 0, "fifteen " FIFTEEN_VERSION "\n");
    assert_contains(shell("fifteen help solve").out, "usage: fifteen solve");
}

TEST(a_failed_write_is_a_failure) {
    assert_refuses("fifteen check solved >&-", "cannot write the output");
    assert_refuses("fifteen scramble --size 2x2 --count 99999999999 >&-",
                   "cannot write the output");
    assert_refuses("fifteen --help >&-", "cannot write the output");
}

// Runs the command with more and more memory, and checks that it passes from this refusal to
// success.
static void assert_needs_a_thread(const char *command) {
    bool was_refused = false;
    for (int kilobytes = 600; kilobytes <= 6000; kilobytes += 200) {
        Run run = shell("ulimit -d %d; %s", kilobytes, command);
        was_refused |= run.status == 2 && strstr(run.err, "there is no thread to be had");
        if (run.status != 0 && !strstr(run.err, "out of memory"))
            assert_contains(run.err, "there is no thread to be had");
    }
    assert_true(was_refused);
}

TEST(without_room_for_a_thread_the_game_and_the_review_say_so) {
    if (!can_limit_memory())
        skip();
    assert_needs_a_thread("echo r | fifteen --plain '1 2/0 3'");
    assert_needs_a_thread("fifteen review '1 2/0 3' R");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(bad_usage_gets_one_line),
        SCRATCH_TEST(an_option_that_would_be_ignored_gets_a_note),
        SCRATCH_TEST(the_version_and_the_help_are_printed),
        SCRATCH_TEST(a_failed_write_is_a_failure),
        SCRATCH_TEST(without_room_for_a_thread_the_game_and_the_review_say_so),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
