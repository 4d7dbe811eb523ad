// A line on standard error that shows how a long job is going, if that is a terminal.
#ifndef FIFTEEN_PROGRESS_H
#define FIFTEEN_PROGRESS_H

#include "fifteen/base/text.h"

typedef struct {
    bool on_terminal;
    int64_t began;
    int64_t next; // when it may be drawn again
    int width;    // of the line now showing
} Progress;

Progress progress_begin(void);
// A quick job shows nothing, and a slow one is not redrawn too often.
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, Message line);
void progress_clear(Progress *progress);
// "[#####...............] 25%".
Message progress_bar(int percent);

#endif
