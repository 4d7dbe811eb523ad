// The text of the saved game, the history and the settings. docs/files.md describes them. They are
// a promise: every later release must read what this one writes.
#ifndef FIFTEEN_FORMATS_H
#define FIFTEEN_FORMATS_H

#include "fifteen/base/hash.h"
#include "fifteen/game/save.h"

#include <stdio.h>

enum { SAVE_VERSION = 3, HISTORY_VERSION = 3 };

typedef enum { READ_OK, READ_DAMAGED, READ_NEWER, READ_FAILED } ReadResult;

#define HISTORY_HEADER "fifteen history 3\n"

void save_write(const Save *save, int64_t now, Text *text);
// Reads any version. The file is checked whole: `save` is set only with READ_OK. `date` is when
// it was written.
ReadResult save_read(FILE *file, int64_t date, Save *save);

void entry_write(const Entry *entry, Text *text);

// How far a history of any version has been read. Start from {0}.
typedef struct {
    int64_t offset;
    int version;
    int unreadable; // lines, not counting one that is torn at the end
    bool is_torn;   // the last line is unfinished, or is still being written
    HashMap old_ids;
} HistoryCursor;

// Checks the first line, and goes to where the cursor stopped. An empty file is a good history.
ReadResult history_begin(FILE *file, HistoryCursor *cursor);
// Reads the next good entry, which the caller frees. False at the end, or if reading fails.
bool history_next(FILE *file, HistoryCursor *cursor, Entry *entry);
// The values that the text of a settings file gives. Each bad value adds a line to `complaints`.
Settings settings_read(const char *text, Text *complaints);
// Adds the same text to `changed`, with these values in place of its own and all else as it was.
void settings_rewrite(const char *text, const Settings *changes, Text *changed);

#endif
