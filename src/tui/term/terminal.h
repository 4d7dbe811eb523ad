// Taking over the terminal and giving it back, and waiting for it.
#ifndef FIFTEEN_TERMINAL_H
#define FIFTEEN_TERMINAL_H

#include "key.h"

#include "fifteen/base/text.h"

// What happened while waiting, apart from keys.
typedef struct {
    int ending;     // This signal ends the game, unless it is 0. A closed terminal is SIGHUP.
    bool suspend;   // The game has been asked to suspend itself.
    bool continued; // The game goes on after being stopped without warning.
} TerminalEvents;

// On failure it sets `error`, or `signal` if one ended the game as it waited in the background.
bool terminal_open(int *signal, Message *error);
void terminal_close(void);
// After a typed Ctrl-C, sends SIGINT to the rest of the job, so that a script stops too.
void terminal_pass_on_interrupt(void);
// Gives the terminal back to the shell until `fg`. Returns the signal, if any, that ended the game
// meanwhile.
int terminal_suspend(void);

// Sleeps until there is input, a signal or a call of terminal_wake, or until clock_now() reaches
// the deadline.
TerminalEvents terminal_wait(int64_t deadline);
// The next key that has arrived, if any.
bool terminal_key(Key *key);
// Ends the sleep of terminal_wait. Any thread may call it.
void terminal_wake(void);
// Whether to report the pointer's every movement, and not only clicks.
void terminal_track_pointer(bool on);
// A [ that comes next is typed text, and not the late rest of a sequence whose Esc has been taken.
void terminal_expect_text(void);

#endif
