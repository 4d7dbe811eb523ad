// Keeps the saved games, the history and the settings. Other threads do the reading and the
// writing, so that a move need not wait. Trouble with the disk is not fatal: it becomes a notice.
#ifndef FIFTEEN_STORE_H
#define FIFTEEN_STORE_H

#include "fifteen/game/save.h"
#include "fifteen/records/records.h"

typedef struct Store Store;

// Loads the settings and the games that were left, and starts to read the history. `wake` is
// called, from the thread, when that or a save has finished.
Store *store_open(Save *save, Settings *settings, void (*wake)(void));
// Stops reading the history, so that the last save has the machine to itself. After this the
// records must not be asked for.
void store_cancel_loading(Store *store);
// No save may be in progress. Adds to `farewell` the notices that nobody took, and the solves among
// `pending`, which could not be recorded.
void store_close(Store *store, const Entries *pending, Text *farewell);

// Starts to write the save, and to move what is pending to its own file. Saving also brings in
// what other windows have added. No other save may be in progress.
void store_begin_save(Store *store, const Save *save, int64_t now);
bool store_is_saving(const Store *store);
// Ends the save in progress, if it has finished or, with `wait`, once it has. Drops what is now
// safe from `pending`, and returns whether there was any.
bool store_end_save(Store *store, Pending *pending, bool wait);
// Whether some of these entries have not been part of any save.
bool store_has_new_entries(const Store *store, const Entries *pending);

// The records as of the last save, which last until the store closes. NULL until the history has
// been read, unless it is to `wait` for that.
const Records *store_records(Store *store, bool wait);
// Takes what the user should be told; empty if nothing.
Message store_notice(Store *store);

#endif
