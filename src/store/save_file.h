// Each running game saves to a slot of its own: the file game, or game-2 and so on while others
// are running. A lock says that a slot is in use. The next game to start gathers the rest.
#ifndef FIFTEEN_SAVE_FILE_H
#define FIFTEEN_SAVE_FILE_H

#include "files.h"

enum { SLOTS = 32 }; // each has a byte of the lock file, and the next byte is for the settings

typedef struct {
    int locks; // a descriptor, or -1
    int number;
} Slot;

// Loads every game that was left, the latest on top. The settings in a game of version 1 or 2
// become pending, apart from those that `chosen` gives. `notice` tells of a file that could not be
// used. Returns whether there is a slot to save to; if not, errno says why.
bool slot_claim(Slot *slot, const Path *folder, const Settings *chosen, Save *save,
                Message *notice);
bool slot_write(const Slot *slot, const Path *folder, const Text *text);
void slot_release(const Slot *slot);

#endif
