// The history file: a line a solve, only ever added to.
#ifndef FIFTEEN_HISTORY_H
#define FIFTEEN_HISTORY_H

#include "files.h"

// No file is an empty history.
ReadResult history_load(const Path *path, Records *records);
// Adds all the lines or none. Other games may be doing the same. `notice` tells of a file that
// could not be used; after any other failure, errno has the cause.
bool history_append(const Path *path, const Text *lines, Message *notice);

#endif
