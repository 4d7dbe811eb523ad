// Reads the history on a thread of its own: all of it at first, and then whatever this game or
// another has added.
#ifndef FIFTEEN_LOADER_H
#define FIFTEEN_LOADER_H

#include "files.h"

#include "fifteen/records/records.h"

typedef struct Loader Loader;

// `folder` is NULL if there is none. `wake` is called, from the thread, when there is something to
// take. NULL on failure.
Loader *loader_start(const Path *folder, void (*wake)(void));
// Does not wait for the reading to finish.
void loader_stop(Loader *loader);

// Asks it to look for new entries.
void loader_refresh(Loader *loader);
// The records with all that has been read so far, or NULL until the first reading is over. With
// `wait`, that includes all that has been asked for. They last as long as the loader. `notice`
// gains any word of a file that cannot be used.
Records *loader_take(Loader *loader, bool wait, Message *notice);

#endif
