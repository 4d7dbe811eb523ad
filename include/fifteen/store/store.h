// Keeps a game and its records under $XDG_STATE_HOME/fifteen, without ever making it wait. Trouble
// with the disk is never fatal: it becomes a notice.
#ifndef FIFTEEN_STORE_H
#define FIFTEEN_STORE_H

#include "fifteen/game/play_state.h"

#include <stdio.h>

typedef struct Store Store;

// Loads the games that were left into `save`. `wake` is called, from another thread, when
// store_sync has something to do. NULL if there is no memory or thread to be had.
Store *store_open(Save *save, void (*wake)(void));
// Finishes writing first. Adds to `farewell` the notices that nobody took, and any solves that
// could not be recorded.
void store_close(Store *store, Play *play, Text *farewell);

// Saves what has changed, and gives the game its records as they are read. Returns when it next
// needs to be called, or NEVER.
int64_t store_sync(Store *store, Play *play);
// Saves now, and waits until that is done.
void store_flush(Store *store, Play *play);
// The same, and then waits until the records have all that is in the history.
void store_await_records(Store *store, Play *play);
// Takes what the user should be told; empty if nothing.
Message store_notice(Store *store);

// Reads the history and changes nothing on disk.
bool store_read_records(Records *records, Message *error);
// Opens a file in $XDG_CONFIG_HOME/fifteen. NULL, with `error` empty, if it is not there.
FILE *store_open_config(const char *name, Message *error);

#endif
