#include "pty.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/numbers.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void become_script(const Pty *pty, const char *script) {
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(pty->slave, stream);
    setenv("TERM", "xterm-256color", true);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

Pty pty_start(const char *script) {
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    if (pty.master < 0 || grantpt(pty.master) != 0 || unlockpt(pty.master) != 0)
        stop_test("cannot open a pseudo-terminal");
    pty.slave = open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(pty.master, F_SETFD, FD_CLOEXEC);
    fcntl(pty.master, F_SETFL, O_NONBLOCK);
    pty_resize(&pty, 80, 24);
    tcgetattr(pty.slave, &pty.modes);
    fflush(NULL);
    pty.process = fork();
    if (pty.process == 0)
        become_script(&pty, script);
    assert_true(pty.process > 0);
    return pty;
}

void pty_send(Pty *pty, const char *bytes) {
    for (int64_t deadline = clock_now() + PATIENCE; *bytes;) {
        ssize_t written = write(pty->master, bytes, strlen(bytes));
        if (written > 0)
            bytes += written;
        else if (!pty_read(pty, 1) && clock_now() > deadline)
            stop_test("the program has stopped reading");
    }
}

void pty_resize(Pty *pty, int columns, int rows) {
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns});
}

bool pty_read(Pty *pty, int milliseconds) {
    size_t before = pty->output.length;
    poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, milliseconds);
    char bytes[4096];
    for (ssize_t count; (count = read(pty->master, bytes, sizeof bytes)) > 0;)
        text_add_bytes(&pty->output, bytes, (size_t)count);
    return pty->output.length > before;
}

void pty_forget(Pty *pty) {
    pty_read(pty, 0);
    text_free(&pty->output);
}

void pty_expect(Pty *pty, const char *bytes) {
    for (int64_t deadline = clock_now() + PATIENCE; !strstr(text_string(&pty->output), bytes);
         pty_read(pty, 10))
        if (clock_now() > deadline)
            stop_test("never got \"%s\" in:\n%s", bytes, text_string(&pty->output));
}

int pty_wait(Pty *pty) {
    int status = 0;
    for (int64_t deadline = clock_now() + PATIENCE; waitpid(pty->process, &status, WNOHANG) == 0;
         pty_read(pty, 1))
        if (clock_now() > deadline) {
            kill(pty->process, SIGKILL);
            stop_test("the program did not end");
        }
    pty->process = 0;
    pty_read(pty, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static const char *last_of(const char *text, const char *part) {
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, part)); at++)
        last = at;
    return last;
}

void pty_assert_restored(const Pty *pty) {
    static const char *const SWITCHES[][2] = {{"[?1049h", "[?1049l"}, {"[?1000h", "[?1000l"},
                                              {"[?1003h", "[?1003l"}, {"[?1006h", "[?1006l"},
                                              {"[?2004h", "[?2004l"}, {"[?25l", "[?25h"}};
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->modes.c_iflag);
    assert_int_equal(modes.c_oflag, pty->modes.c_oflag);
    assert_int_equal(modes.c_lflag, pty->modes.c_lflag);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        const char *on = last_of(text_string(&pty->output), SWITCHES[i][0]);
        assert_contains(on ? on : text_string(&pty->output), SWITCHES[i][1]);
    }
}

void pty_close(Pty *pty) {
    if (pty->process > 0) {
        kill(pty->process, SIGKILL);
        pty_wait(pty);
    }
    close(pty->master);
    close(pty->slave);
    text_free(&pty->output);
}
