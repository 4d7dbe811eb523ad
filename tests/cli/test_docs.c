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
    static const char *const PAGES[] = {"playing",  "learning",    "layouts",
                                        "teaching", "mathematics", "scripting"};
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
                  " grep -qE -- \"-l $name \" docs/completions/fifteen.fish || echo fish $option;"
                  " [ $name = help ] || grep -qE \"^$command\\) names=.*[( ]$name[ )]\" "
                  "docs/completions/fifteen.zsh || echo zsh $command $option;"
                  " [ $name = help ] || grep -qE -- \"^ *$command\\) words=.*$option[ ']\" "
                  "docs/completions/fifteen.bash || echo bash $command $option;"
                  "done",
                  0, "");
}

TEST(bash_completes_a_value_after_an_equals_sign) {
    assert_prints("bash -c '. docs/completions/fifteen.bash; COMP_WORDS=(fifteen solve --method = "
                  "s); COMP_CWORD=4; _fifteen; echo \"${COMPREPLY[@]}\"'",
                  0, "short\n");
}

TEST(the_completions_offer_no_option_that_the_program_lacks) {
    assert_prints(EVERY_OPTION
                  " | cut -d' ' -f2 > ~/options; echo --version >> ~/options; cd docs/completions;"
                  " { grep \"words='\" fifteen.bash | grep -oE -- '--[a-z-]+'; grep -oE -- "
                  "'--[a-z-]+' fifteen.zsh;"
                  " sed -n 's/.* -l \\([a-z-][a-z-]*\\) -[a-z] .*/--\\1/p' fifteen.fish; } | grep "
                  "-vxFf ~/options",
                  1, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_examples_print_what_the_docs_say),
        SCRATCH_TEST(the_prefix_may_start_with_a_tilde),
        SCRATCH_TEST(uninstall_removes_exactly_what_install_placed),
        SCRATCH_TEST(every_command_and_option_is_in_the_manual_and_the_completions),
        SCRATCH_TEST(bash_completes_a_value_after_an_equals_sign),
        SCRATCH_TEST(the_completions_offer_no_option_that_the_program_lacks),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
