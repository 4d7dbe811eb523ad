// The text of the saved game and of the history. docs/files.md describes both, and both are a
// promise: every later release must read what this one writes.
#ifndef FIFTEEN_FORMATS_H
#define FIFTEEN_FORMATS_H

#include "fifteen/game/records.h"
#include "fifteen/game/save.h"

#include <stdio.h>

typedef enum { READ_OK, READ_DAMAGED, READ_NEWER, READ_FAILED } ReadResult;

#define HISTORY_HEADER "fifteen history 1\n"

void save_write(const Save *session, int64_t now, Text *text);
// The file is checked whole: `session` is set only with READ_OK.
ReadResult save_read(FILE *file, Save *session);

void solve_write(const Solve *solve, Text *text);
// An empty file is a good history.
ReadResult history_read_header(FILE *file);
// Adds every readable solve, and counts the other lines.
ReadResult history_read(FILE *file, Records *records);

// "2026-12-25T06:30:00Z".
Message date_write(int64_t seconds);

#endif
