#include "history.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PRESENT_FILE = HISTORY_FILES - 1 };

// One file while it is being read.
typedef struct {
    FILE *file;
    bool has_entry;
    Entry entry;
} Source;

Path history_path(const Path *folder, int file) {
    return files_path(folder, file == PRESENT_FILE ? "history-v2" : "history");
}

static void note_result(History *history, int index, ReadResult result) {
    history->results[index] = result;
    history->causes[index] = errno;
}

// getline fails alike at the end of the file and for want of memory.
static void advance(History *history, int index, Source *source) {
    HistoryCursor *cursor = &history->cursors[index];
    source->has_entry = history_next(source->file, cursor, &source->entry);
    if (!source->has_entry && cursor->version > 0 && !feof(source->file))
        note_result(history, index, READ_FAILED);
}

static void open_source(History *history, int index, Source *source) {
    if (history->results[index] != READ_OK)
        return;
    source->file = fopen(history_path(&history->folder, index).text, "r");
    if (source->file)
        note_result(history, index, history_begin(source->file, &history->cursors[index]));
    else if (errno != ENOENT && errno != ENOTDIR)
        note_result(history, index, READ_FAILED);
    if (source->file && history->results[index] == READ_OK)
        advance(history, index, source);
}

bool history_read_new(History *history, EntrySink sink, void *context) {
    Source sources[HISTORY_FILES] = {{0}};
    for (int i = 0; i < HISTORY_FILES; i++)
        open_source(history, i, &sources[i]);
    bool ok = true;
    while (ok && (sources[0].has_entry || sources[1].has_entry)) {
        int earlier = !sources[0].has_entry ||
                      (sources[1].has_entry && sources[1].entry.date < sources[0].entry.date);
        ok = sink(context, sources[earlier].entry);
        advance(history, earlier, &sources[earlier]);
    }
    for (int i = 0; i < HISTORY_FILES; i++) {
        if (sources[i].has_entry)
            attempt_free(&sources[i].entry.attempt);
        if (sources[i].file)
            fclose(sources[i].file);
    }
    return ok;
}

int history_unreadable(const History *history) {
    int count = 0;
    for (int i = 0; i < HISTORY_FILES; i++)
        count += history->cursors[i].unreadable + history->cursors[i].is_torn;
    return count;
}

void history_free(History *history) {
    for (int i = 0; i < HISTORY_FILES; i++)
        hash_set_free(&history->cursors[i].old_ids);
}

static bool append_whole(int descriptor, const Text *lines) {
    off_t size = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    if (size < 0 || (size > 0 && pread(descriptor, &last, 1, size - 1) != 1))
        return false;
    const char *before = size == 0 ? HISTORY_HEADER : "";
    if (last != '\n') // a torn line must not swallow this one
        before = "\n";
    if (files_write_all(descriptor, before, strlen(before)) &&
        files_write_all(descriptor, lines->data, lines->length) && fsync(descriptor) == 0)
        return true;
    int cause = errno;
    if (ftruncate(descriptor, size) == 0)
        errno = cause;
    return false;
}

bool history_append(const Path *folder, const Text *lines, Message *notice) {
    Path path = history_path(folder, PRESENT_FILE);
    for (;;) {
        int descriptor = open(path.text, O_RDWR | O_CREAT | O_APPEND, 0600);
        if (descriptor < 0)
            return false;
        FILE *file = files_lock(descriptor, 0, true) ? fdopen(descriptor, "r") : NULL;
        if (!file)
            return files_close(descriptor, false);
        HistoryCursor cursor = {0};
        ReadResult result = history_begin(file, &cursor);
        bool added = result == READ_OK && append_whole(descriptor, lines);
        int cause = errno;
        if (added && cursor.version == 0)
            files_sync_folder(folder);
        bool can_start_afresh = result != READ_OK && files_reject(&path, result, notice);
        fclose(file);
        errno = cause;
        if (!can_start_afresh)
            return added;
    }
}
