// Games and entries as versions 1, 2 and 3 wrote them. An attempt from before version 3 is read
// with 0 for when it began.
#ifndef FIFTEEN_OLD_LINES_H
#define FIFTEEN_OLD_LINES_H

#include "store/lines.h"

// The caller frees what these fill in, read or not.

// Reads a game as an ENTRY_SHELVED with no id or date.
bool old_game_read(Line *line, int version, Entry *game);
// Reads a line of a history. A solve of version 1 has its standing written down.
bool old_entry_read(Line *line, int version, Entry *entry);
// Makes a game of version 1 that is won into a solve, with an id that comes from its contents.
void old_win_as_solve(Entry *game);

#endif
