#include "fifteen/base/signals.h"

#include <signal.h>
#include <stddef.h>

bool signal_is_ignored(int number) {
    struct sigaction present;
    return sigaction(number, NULL, &present) == 0 && present.sa_handler == SIG_IGN;
}

void signal_handle(int number, void (*handler)(int), bool restarts) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = restarts ? SA_RESTART : 0};
    sigemptyset(&action.sa_mask);
    if (!signal_is_ignored(number))
        sigaction(number, &action, NULL);
}
