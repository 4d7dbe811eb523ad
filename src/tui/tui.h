// The game in a terminal.
#ifndef FIFTEEN_TUI_H
#define FIFTEEN_TUI_H

#include "host/host.h"

// It opens on the review of `reviewed`, unless that is NULL.
Ending tui_run(const Opening *opening, const Attempt *reviewed);

#endif
