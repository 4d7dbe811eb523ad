// Catching signals in the way that shells expect.
#ifndef FIFTEEN_SIGNALS_H
#define FIFTEEN_SIGNALS_H

#include <stdbool.h>

// Sets a handler, or SIG_DFL. A signal that is being ignored, as under nohup, stays ignored. Unless
// it `restarts` them, the signal interrupts system calls.
void signal_handle(int number, void (*handler)(int), bool restarts);
bool signal_is_ignored(int number);

#endif
