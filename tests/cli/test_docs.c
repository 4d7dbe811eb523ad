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

// Prints a line for each command and option that the help has: "solve --method".
#define EVERY_OPTION                                                                               \
    "for command in $(fifteen --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'); do fifteen "         \
    "$command --help | sed -n \"s/^  \\(--[a-z-]*\\).*/$command \\1/p\"; done"

TEST(every_command_and_option_is_in_the_manual_and_the_completions) {
    assert_true(strtol(shell_line("%s | wc -l", EVERY_OPTION).text, NULL, 10) > 50);
    assert_prints(EVERY_OPTION
                  " | while read -r command option; do name=${option#--};"
                  " grep -qE \"^.It Cm $command$\" docs/fifteen.6 && grep -qE \"^.It Fl -$name( "
                  "|$)\" docs/fifteen.6 || echo man $command $option;"
                  " fifteen --complete $command - | grep -qx -- $option || echo $command $option;"
                  "done",
                  0, "");
}

TEST(bash_completes_a_value_after_an_equals_sign) {
    assert_prints("bash -c '. docs/completions/fifteen.bash; COMP_WORDS=(fifteen solve --method = "
                  "s); COMP_CWORD=4; _fifteen; echo \"${COMPREPLY[@]}\"'",
                  0, "short\n");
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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_examples_print_what_the_docs_say),
        SCRATCH_TEST(the_prefix_may_start_with_a_tilde),
        SCRATCH_TEST(uninstall_removes_exactly_what_install_placed),
        SCRATCH_TEST(every_command_and_option_is_in_the_manual_and_the_completions),
        SCRATCH_TEST(bash_completes_a_value_after_an_equals_sign),
        SCRATCH_TEST(completion_offers_just_what_would_be_accepted),
        SCRATCH_TEST(make_clean_leaves_alone_a_folder_that_the_environment_names),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
