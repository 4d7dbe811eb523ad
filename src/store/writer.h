// Writes the saved game and adds to the history on a thread of its own, one batch at a time.
#ifndef FIFTEEN_WRITER_H
#define FIFTEEN_WRITER_H

#include "save_file.h"

typedef struct Writer Writer;

typedef struct {
    bool are_entries_written;
    bool is_save_written;
    Message cause;  // of a failure
    Message notice; // of a file that was set aside
} WriteReport;

// `slot` is NULL if there is none to save to. `wake` is called, from the thread, after each batch.
// NULL on failure.
Writer *writer_start(const Path *folder, const Slot *slot, void (*wake)(void));
// No batch may be in progress.
void writer_stop(Writer *writer);

// Takes over both texts. The last batch's report must have been taken.
void writer_submit(Writer *writer, Text entries, Text save);
// Takes the report of the batch in progress, if it is finished or once it is.
bool writer_take_report(Writer *writer, bool wait, WriteReport *report);

#endif
