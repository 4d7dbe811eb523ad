// The text of the saved game, the history and the settings, in the present version. docs/files.md
// describes them. They are a promise: every later release must read what this one writes.
#ifndef FIFTEEN_FORMATS_H
#define FIFTEEN_FORMATS_H

#include "fifteen/game/save.h"

#include <stdio.h>

enum { FORMAT_VERSION = 4 };

typedef enum { READ_OK, READ_DAMAGED, READ_OLDER, READ_NEWER, READ_FAILED } ReadResult;

#define HISTORY_NAME "history-v4"
#define HISTORY_HEADER "fifteen history 4\n"

void save_write(const Save *save, int64_t now, Text *text);
// The text is checked whole: `save` is set only with READ_OK.
ReadResult save_read(const Text *text, Save *save);

void entry_write(const Entry *entry, Text *text);

// Takes over an entry. False stops the reading.
typedef bool (*EntrySink)(void *context, Entry entry);

// How far a history has been read. Start from {0}.
typedef struct {
    int64_t offset;
    int unreadable; // This counts lines, but not one that is torn at the end.
    bool is_torn;   // The last line is unfinished, or is still being written.
} HistoryCursor;

// Checks the first line, and passes on the good entries after the cursor. An empty file is a good
// history.
ReadResult history_read(FILE *file, HistoryCursor *cursor, EntrySink sink, void *context);

// The values that the text of a settings file gives. Each bad value adds a line to `complaints`.
Settings settings_read(const char *text, Text *complaints);
// Adds the same text to `changed`, with these values in place of its own and all else as it was.
void settings_rewrite(const char *text, const Settings *changes, Text *changed);

#endif
