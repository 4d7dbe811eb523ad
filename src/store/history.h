// The history file. Any number of games may add to it at once, and no whole line is taken out.
#ifndef FIFTEEN_HISTORY_H
#define FIFTEEN_HISTORY_H

#include "files.h"

// Start from {folder}.
typedef struct {
    Path folder;
    HistoryCursor cursor;
    ReadResult result; // This is how the last reading went.
    Message complaint; // This says what was wrong then, if anything.
} History;

// Passes on what has been added to the file since the last call. A missing file is an empty one.
void history_read_new(History *history, EntrySink sink, void *context);
int history_unreadable(const History *history);

// Adds the lines. If the caller holds LOCK_HISTORY, a failure leaves no part of them behind. A file
// whose first line is damaged is set aside for a new one, and `notice` tells of that or of a file
// that could not be used. After any other failure, errno has the cause.
bool history_append(const Path *folder, bool is_locked, const Text *lines, Message *notice);

#endif
