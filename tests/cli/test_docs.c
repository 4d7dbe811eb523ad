#include "../support/shell.h"

// In a console block, each "$ " line is run, and the lines up to the next one are its output.
static int run_examples(const char *path) {
    Text page = file_text(path);
    int count = 0;
    for (const char *at = text_string(&page); (at = strstr(at, "\n$ ")); count++) {
        const char *command = at + 3;
        const char *output = strchr(command, '\n');
        const char *fence = strstr(output, "\n```");
        const char *next = strstr(output, "\n$ ");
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
    assert_true(run_examples("README.md") >= 3);
    assert_true(run_examples("docs/layouts.md") >= 1);
    assert_true(run_examples("docs/mathematics.md") >= 1);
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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_examples_print_what_the_docs_say),
        SCRATCH_TEST(the_prefix_may_start_with_a_tilde),
        SCRATCH_TEST(uninstall_removes_exactly_what_install_placed),
    };
    select_tests(argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
