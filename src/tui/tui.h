// The game in a terminal.
#ifndef FIFTEEN_TUI_H
#define FIFTEEN_TUI_H

#include "host/host.h"

Ending tui_run(const Opening *opening);

#endif
