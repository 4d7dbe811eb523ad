// Each running game saves to a file of its own: `game`, or `game-2` and so on while others are
// running. A lock says that one is in use. The next game to start gathers the rest.
#ifndef FIFTEEN_SLOT_H
#define FIFTEEN_SLOT_H

#include "files.h"

// Loads every game that was left. The latest is played, and the others are set aside. `chosen` is
// as for migrate_save, and `notice` tells of a file that could not be used. Returns the number of
// this game's slot.
int slot_claim(const Path *folder, int locks, const Settings *chosen, Save *save, Message *notice);
bool slot_write(const Path *folder, int slot, const Text *text);
// Gives the entries that wait in any saved game of at most `limit` bytes, and changes nothing.
Entries slot_read_pending(const Path *folder, size_t limit);

#endif
