// The history files. This version adds to `history-v3`, a line an entry. It reads those of earlier
// versions where they lie and never changes them, so an old release can go on using its own.
#ifndef FIFTEEN_HISTORY_H
#define FIFTEEN_HISTORY_H

#include "files.h"

enum { HISTORY_FILES = HISTORY_VERSION };

// Start from {folder}.
typedef struct {
    Path folder;
    const char *only; // the name of the one file to read, in place of the usual ones; or NULL
    HistoryCursor cursors[HISTORY_FILES];
    ReadResult results[HISTORY_FILES]; // a file that cannot be used is not tried again
    int causes[HISTORY_FILES];         // errno, with READ_FAILED
} History;

// Takes over an entry. False stops the reading.
typedef bool (*EntrySink)(void *context, Entry entry);

// Passes on what has been added to the files since the last call, merged by date. A missing file
// is an empty one.
void history_read_new(History *history, EntrySink sink, void *context);
int history_unreadable(const History *history);
// What is wrong with a file that could not be used; empty if there is none.
Message history_complaint(const History *history);
// Sets such a file aside if it is damaged, so that a new one can take its place. Says what it did.
Message history_reject_unusable(History *history);
void history_free(History *history);

// Adds all the lines or none. Other games may be doing the same. `notice` tells of a file that
// could not be used; after any other failure, errno has the cause.
bool history_append(const Path *folder, const Text *lines, Message *notice);

#endif
