// An entry as a line, in the present version.
#ifndef FIFTEEN_ENTRY_FORMAT_H
#define FIFTEEN_ENTRY_FORMAT_H

#include "lines.h"

extern const char *const ENTRY_NAMES[ENTRY_KINDS];

// The caller frees the entry, read or not.
bool entry_read(Line *line, Entry *entry);
// Whether an entry's attempt ends on the board that its kind says, which is the goal only for a
// solve.
bool entry_ends_rightly(const Entry *entry, const Board *end);

// The fields of a game, which a saved game shares with an ENTRY_SHELVED.
bool game_fields_read(Line *line, Entry *entry);
void game_fields_write(const Entry *entry, Text *text);

#endif
