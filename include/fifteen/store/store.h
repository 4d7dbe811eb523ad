// Keeps the game and the records under $XDG_STATE_HOME/fifteen. Writing, and reading the history,
// happen on a thread of their own. Trouble with the disk is never fatal: it becomes a notice.
#ifndef FIFTEEN_STORE_H
#define FIFTEEN_STORE_H

#include "fifteen/game/records.h"
#include "fifteen/game/save.h"

typedef struct Store Store;

// Loads the games that were left into `session`. `wake` is called, from another thread, when there
// is a notice or the records are ready. NULL if there is no memory or thread to be had.
Store *store_open(Save *session, void (*wake)(void));
// Finishes writing first. Returns the notices that nobody took, if any.
Message store_close(Store *store);

// These two return at once.
void store_save(Store *store, const Save *session, int64_t now);
void store_record(Store *store, const Solve *solve);

// The records as they stood at the start, for the caller to add to. NULL while they are being
// read, unless `wait` is set.
Records *store_records(Store *store, bool wait);
// Takes what the user should be told; empty if nothing.
Message store_notice(Store *store);

// Reads the history and changes nothing on disk.
bool store_read_records(Records *records, Message *error);

#endif
