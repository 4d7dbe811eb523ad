// Turns the files of versions 1, 2 and 3 into the present version. Nothing outside this module
// knows that there were other versions.
#ifndef FIFTEEN_MIGRATE_H
#define FIFTEEN_MIGRATE_H

#include "fifteen/store/formats.h"

enum { OLD_HISTORIES = 3 };

extern const char *const OLD_HISTORY_NAMES[OLD_HISTORIES];

// Reads a saved game for which save_read gave READ_OLDER. It was written at `date`, in seconds.
// Versions 1 and 2 kept the settings in it, and those that `chosen` gives are left out.
ReadResult migrate_save(const Text *text, int64_t date, const Settings *chosen, Save *save);

// The histories of one folder. Start from {0}.
typedef struct {
    Entries entries[OLD_HISTORIES];
    int count;
    int unreadable; // This counts lines.
} OldHistories;

// Adds one more. An empty text is a good history, and one of the present version is READ_NEWER.
ReadResult migrate_add_history(OldHistories *histories, const Text *text);
// Merges them by date, and leaves them empty. Each solve keeps the standing that it had.
Entries migrate_histories(OldHistories *histories);

#endif
