// The history, for commands that run without a game.
#ifndef FIFTEEN_ARCHIVE_H
#define FIFTEEN_ARCHIVE_H

#include "fifteen/records/records.h"

// Reads the history and changes nothing on disk.
bool archive_read(Records *records, Message *error);

// No file that is imported may be longer than this.
enum { IMPORT_BYTES_MAX = 256 << 20 };

typedef struct {
    int added;   // This many solves were new.
    int known;   // This many solves were here already.
    int damaged; // This many lines could not be read.
} Imported;

// Adds what another state folder or history file has, and this history lacks. It adds all or none.
bool archive_import(const char *path, Imported *imported, Message *error);

#endif
