// The histories of older versions that a folder may have.
#ifndef FIFTEEN_OLD_FOLDER_H
#define FIFTEEN_OLD_FOLDER_H

#include "files.h"

#include "fifteen/store/migrate.h"

typedef struct {
    Entries entries; // These are in the present version.
    int unreadable;  // This counts lines.
    bool is_found[OLD_HISTORIES];
    ReadResult results[OLD_HISTORIES];
    int causes[OLD_HISTORIES]; // With READ_FAILED, this is errno.
} OldFolder;

// Reads them into memory, and changes nothing. Each file has at most `limit` bytes. The caller
// frees the entries.
OldFolder old_folder_read(const Path *folder, size_t limit);
// What is wrong with the first that could not be used; empty if there is none.
Message old_folder_complaint(const OldFolder *old, const Path *folder);

// Adds their entries to the history, and only then moves them aside, so a kill at any point loses
// nothing. `notice` tells of any that could not be used. It fails as history_append does.
bool old_folder_migrate(const OldFolder *old, const Path *folder, bool is_locked, Message *notice);

#endif
