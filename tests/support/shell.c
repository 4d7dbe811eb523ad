#include "shell.h"

#include "output.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/numbers.h"
#include "fifteen/store/formats.h"

#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

static Message home;
static Text out;
static Text err;

int patience(void) {
    uint64_t milliseconds = 60000;
    if (getenv("PATIENCE"))
        text_to_number(getenv("PATIENCE"), INT32_MAX, &milliseconds);
    return (int)milliseconds;
}

Message scratch_path(const char *name) {
    return message("%s/%s", home.text, name);
}

bool scratch_read_save(Save *save) {
    Message path = scratch_path(".local/state/fifteen/game");
    if (access(path.text, F_OK) != 0)
        return false;
    Text text = file_text(path.text);
    assert_int_equal(save_read(&text, save), READ_OK);
    text_free(&text);
    return true;
}

static void put_build_on_path(void) {
    static bool is_done;
    char *build = realpath(getenv("FIFTEEN_BUILD") ? getenv("FIFTEEN_BUILD") : "build", NULL);
    if (!build)
        stop_test("there is no build to test: run make test");
    Text path = {0};
    text_add(&path, "%s:%s", build, getenv("PATH"));
    if (!is_done)
        setenv("PATH", text_string(&path), true);
    is_done = true;
    text_free(&path);
    free(build);
}

int scratch_begin(void **state) {
    static const char *const UNWANTED[] = {"XDG_STATE_HOME",
                                           "XDG_CACHE_HOME",
                                           "XDG_CONFIG_HOME",
                                           "NO_COLOR",
                                           "ESCDELAY",
                                           "TMUX",
                                           "ENV",
                                           "LINES",
                                           "COLUMNS",
                                           "LC_ALL",
                                           "LC_CTYPE"};
    (void)state;
    home = message("/tmp/fifteen-test-XXXXXX"); // short, because a socket goes in it
    if (!mkdtemp(home.text))
        return -1;
    for (int i = 0; i < COUNT_OF(UNWANTED); i++)
        unsetenv(UNWANTED[i]);
    setenv("HOME", home.text, true);
    setenv("LANG", "C.UTF-8", true);
    put_build_on_path();
    // nohup and background jobs ignore these signals, and the program would inherit that.
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    return 0;
}

int scratch_end(void **state) {
    (void)state;
    shell("rm -rf '%s'", home.text);
    forget_kept_texts();
    return 0;
}

static const char REDIRECTIONS[] = "exec < /dev/null > ~/stdout 2> ~/stderr; ";
static char whole_script[8192];

static const char *latest_script(void) {
    return whole_script + strlen(REDIRECTIONS);
}

static PRINTF_LIKE(1, 0) Run run_script(const char *format, va_list arguments) {
    size_t used = (size_t)snprintf(whole_script, sizeof whole_script, "%s", REDIRECTIONS);
    vsnprintf(whole_script + used, sizeof whole_script - used, format, arguments);
    Message out_path = scratch_path("stdout");
    Message err_path = scratch_path("stderr");
    pid_t child;
    int status = -1;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, (char *[]){"sh", "-c", whole_script, NULL},
                    environ) == 0)
        waitpid(child, &status, 0);
    text_free(&out);
    text_free(&err);
    out = file_text(out_path.text);
    err = file_text(err_path.text);
    assert_lacks(text_string(&err), "Sanitizer");
    assert_lacks(text_string(&err), "runtime error");
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, text_string(&out),
                 text_string(&err)};
}

Run shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run run = run_script(format, arguments);
    va_end(arguments);
    return run;
}

Message shell_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run run = run_script(format, arguments);
    va_end(arguments);
    if (run.status != 0)
        stop_test("status %d from: %s\n%s%s", run.status, latest_script(), run.out, run.err);
    return message("%.*s", (int)strcspn(run.out, "\n"), run.out);
}

const char *shell_output(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Run run = run_script(format, arguments);
    va_end(arguments);
    if (run.status != 0)
        stop_test("status %d from: %s\n%s%s", run.status, latest_script(), run.out, run.err);
    return keep_string(run.out);
}

void shell_await(const char *format, ...) {
    for (int64_t deadline = clock_now() + PATIENCE; clock_now() < deadline; rest(10)) {
        va_list arguments;
        va_start(arguments, format);
        Run run = run_script(format, arguments);
        va_end(arguments);
        if (run.status == 0)
            return;
    }
    stop_test("never succeeded: %s", latest_script());
}

void rest(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

void assert_prints(const char *script, int status, const char *output) {
    Run run = shell("%s", script);
    if (strcmp(run.out, output) != 0 || run.status != status)
        stop_test("%s\nshould give status %d and:\n%s\nbut gave status %d and:\n%s\n%s", script,
                  status, output, run.status, run.out, run.err);
}

void assert_refuses(const char *script, const char *cause) {
    Run run = shell("%s", script);
    assert_contains(run.err, cause);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_string_equal(strchr(run.err, '\n'), "\n");
}

// Sanitizers reserve their memory in advance, so a limit cannot starve them.
bool can_limit_memory(void) {
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    return shell("ASAN_OPTIONS=help=1 fifteen --version 2>&1 | grep -q Address").status != 0;
#else
    return false;
#endif
}
