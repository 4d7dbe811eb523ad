// The real program on a bare pseudo-terminal, where its bytes, modes and end can be watched.
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "shell.h"

#include <sys/types.h>
#include <termios.h>

typedef struct {
    int master;
    int slave; // kept open, so that the modes outlive the program
    pid_t process;
    struct termios modes; // before it started
    Text output;          // since it was last forgotten
} Pty;

// Runs a script with sh at 80x24. For `process` to be the game, the script ends by `exec`.
Pty pty_start(const char *script);
void pty_send(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, int columns, int rows);
// Collects output, waiting up to this long for the first of it. Returns whether there was any.
bool pty_read(Pty *pty, int milliseconds);
void pty_forget(Pty *pty);
void pty_expect(Pty *pty, const char *bytes);
// Waits for the end, and returns the exit status, or minus the signal that killed it.
int pty_wait(Pty *pty);
// The modes are as they were, and all that was switched on has been switched off.
void pty_assert_restored(const Pty *pty);
void pty_close(Pty *pty);

#endif
