#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include <stdlib.h>
#include <string.h>

// In a console block, each "$ " line is run, and the lines up to the next one are its output.
static int run_examples(const char *path) {
    Text page = file_text(path);
    int count = 0;
    for (const char *at = text_string(&page); (at = strstr(at, "\n$ ")); count++) {
        const char *command = at + 3;
        const char *output = strchr(command, '\n');
        const char *fence = strstr(output, "\n```");
        const char *next = strstr(output, "\n$ ");
        if (!fence)
            stop_test("a console block in %s has no end", path);
        at = next && next < fence ? next : fence;
        Text expected = {0};
        text_add_bytes(&expected, output + 1, (size_t)(at - output));
        assert_string_equal(shell("{ %.*s; } 2>&1", (int)(output - command), command).out,
                            text_string(&expected));
        text_free(&expected);
    }
    text_free(&page);
    return count;
}

TEST(the_examples_print_what_the_docs_say) {
    static const char *const PAGES[] = {"playing",     "learning",  "layouts",      "teaching",
                                        "mathematics", "scripting", "speed-solving"};
    assert_true(run_examples("README.md") >= 3);
    for (int i = 0; i < COUNT_OF(PAGES); i++)
        assert_true(run_examples(message("docs/%s.md", PAGES[i]).text) >= 1);
}

TEST(the_prefix_may_start_with_a_tilde) {
    shell_line("unset MAKEFLAGS MAKELEVEL; make -s BUILD=${FIFTEEN_BUILD:-build} 'PREFIX=~/.local' "
               "install && ~/.local/bin/fifteen --version");
}

TEST(uninstall_removes_exactly_what_install_placed) {
    Run run = shell("unset MAKEFLAGS MAKELEVEL; make=\"make -s BUILD=${FIFTEEN_BUILD:-build} "
                    "DESTDIR=$HOME/root PREFIX=/opt\";"
                    "$make install && touch ~/root/opt/bin/other && (cd ~/root && find . -type f | "
                    "LC_ALL=C sort) &&"
                    "$make uninstall && cd ~/root && find . -type f");
    assert_string_equal(run.out, "./opt/bin/fifteen\n"
                                 "./opt/bin/other\n"
                                 "./opt/share/bash-completion/completions/fifteen\n"
                                 "./opt/share/fish/vendor_completions.d/fifteen.fish\n"
                                 "./opt/share/man/man6/fifteen.6\n"
                                 "./opt/share/zsh/site-functions/_fifteen\n"
                                 "./opt/bin/other\n");
}

// The first word of a line that is indented, as the commands and the options are in the help.
static const char *listed_word(const char *help, int number) {
    const char *line = nth_line(help, number);
    return strncmp(line, "  ", 2) == 0 ? nth_field(line + 2, ' ', 1) : NULL;
}

static void assert_has_entry(const char *manual, Message entry) {
    if (!strstr(manual, message("\n%s\n", entry.text).text))
        assert_contains(manual, message("\n%s ", entry.text).text);
}

// Returns how many options the command has.
static int check_options_of(const char *command, const char *manual) {
    const char *help = shell_output("fifteen %s --help", command);
    const char *offered = shell_output("fifteen --complete %s -", command);
    int count = 0;
    for (int line = 1; line <= count_lines(help); line++) {
        const char *option = listed_word(help, line);
        if (!option)
            continue;
        assert_has_entry(manual, message(".It Fl %s", option + 1));
        assert_contains(offered, message("%s\n", option).text);
        count++;
    }
    return count;
}

TEST(every_command_and_option_is_in_the_manual_and_the_completions) {
    const char *manual = contents_of("docs/fifteen.6");
    const char *overview = shell_output("fifteen --help");
    int options = 0;
    for (int line = 1; line <= count_lines(overview); line++) {
        const char *command = listed_word(overview, line);
        if (!command)
            continue;
        assert_has_entry(manual, message(".It Cm %s", command));
        options += check_options_of(command, manual);
    }
    assert_between(options, 50, 200);
}

TEST(completion_offers_just_what_would_be_accepted) {
    static const char *const CASES[][2] = {
        {"s", "scramble\nsolve\nstats\nsolved\n:files\n"},
        {"check l", "loyd\n:files\n"},
        {"solve --goal s", "standard\nspiral\nsnake\nsecond\n"},
        {"scramble --goal s", "standard\nspiral\nsnake\n"},
        {"solve --method=h", "--method=hand\n"},
        {"--size 3x3 solve --method=hand --m", ""},
        {"--daily --se", ""},
        {"scramble --seed ''", ""},
        {"scramble --key ''", ":files\n"},
        {"tables ''", "build\nstatus\nremove\n"},
        {"tables build ''", ""},
        {"import ''", ":files\n"},
        {"play loyd ''", ""},
        {"review loyd ''", ":files\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_prints(message("fifteen --complete %s", CASES[i][0]).text, 0, CASES[i][1]);
}

TEST(make_clean_leaves_alone_a_folder_that_the_environment_names) {
    assert_prints("unset MAKEFLAGS MAKELEVEL; BUILD=~/precious make -n clean", 0,
                  "rm -rf \"build\"\n");
}

TEST(install_leaves_the_mode_of_a_folder_alone) {
    shell_line("unset MAKEFLAGS MAKELEVEL; mkdir -m 700 ~/bin; umask 077; "
               "make -s BUILD=${FIFTEEN_BUILD:-build} PREFIX=~ install");
    assert_contains(shell("ls -ld ~/bin").out, "drwx------");
    assert_contains(shell("ls -ld ~/share").out, "drwxr-xr-x");
}

// Bash 3.2 has no compopt, and does not split a word at =. Its words are imitated here.
TEST(bash_completes_after_an_equals_sign_and_a_redirection_however_it_splits_them) {
    static const char *const CASES[][2] = {
        {"solve --method = sh", "short\n"}, {"solve --method=sh", "short\n"},
        {"check --file = sh", "sheet\n"},   {"check --file=sh", "sheet\n"},
        {"check --file =", "sheet\n"},      {"check \"<\" sh", "sheet\n"}};
    shell_line("mkdir ~/files; touch ~/files/sheet");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Run run = shell("bash -c '. docs/completions/fifteen.bash; enable -n compopt; cd ~/files; "
                        "COMP_WORDS=(fifteen %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _fifteen; "
                        "echo \"${COMPREPLY[@]}\"'",
                        CASES[i][0]);
        assert_string_equal(run.out, CASES[i][1]);
        assert_string_equal(run.err, "");
    }
}

TEST(fish_completes_files_however_they_are_spelt_and_only_where_one_can_stand) {
    static const char *const CASES[][2] = {{"check ~/sh", "~/sheet\n"},
                                           {"check my\\\\ b", "my board\n"},
                                           {"check --file=sh", "--file=sheet\n"},
                                           {"solve --method=sh", "--method=short\n"},
                                           {"solve --method sh", "short\n"}};
    if (shell("command -v fish").status != 0)
        skip();
    shell_line("touch ~/sheet ~/'my board'");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(shell("fish --no-config -c 'source docs/completions/fifteen.fish; cd; "
                                  "complete -C \"fifteen %s\"'",
                                  CASES[i][0])
                                .out,
                            CASES[i][1]);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_examples_print_what_the_docs_say),
        SCRATCH_TEST(the_prefix_may_start_with_a_tilde),
        SCRATCH_TEST(uninstall_removes_exactly_what_install_placed),
        SCRATCH_TEST(every_command_and_option_is_in_the_manual_and_the_completions),
        SCRATCH_TEST(completion_offers_just_what_would_be_accepted),
        SCRATCH_TEST(make_clean_leaves_alone_a_folder_that_the_environment_names),
        SCRATCH_TEST(install_leaves_the_mode_of_a_folder_alone),
        SCRATCH_TEST(bash_completes_after_an_equals_sign_and_a_redirection_however_it_splits_them),
        SCRATCH_TEST(fish_completes_files_however_they_are_spelt_and_only_where_one_can_stand),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
