#include "history.h"

#include "fields.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// An entry of version 1 gets an id from its contents. Two such lines that are alike are still two
// solves, so the second gets another id.
static bool old_entry_read(Fields *fields, HistoryCursor *cursor, Entry *entry) {
    Game game = {0};
    *entry = (Entry){.kind = ENTRY_OLD_SOLVE};
    bool ok = fields_date(fields, &entry->date) && fields_optional_count(fields, &entry->par) &&
              game_read(fields, 1, &game) && game_is_won(&game) && game.played == game.moves.count;
    if (ok) {
        entry->id = old_solve_id(&game);
        if (hash_map_get(&cursor->old_ids, entry->id))
            entry->id += cursor->old_ids.count;
        hash_map_put(&cursor->old_ids, entry->id, true);
    }
    entry->attempt = game.attempt;
    moves_free(&game.moves);
    return ok;
}

ReadResult history_begin(FILE *file, HistoryCursor *cursor) {
    Fields fields = {.file = file};
    ReadResult result = fields_next_line(&fields) ? fields_header(&fields, "fifteen history ",
                                                                  HISTORY_VERSION, &cursor->version)
                                                  : READ_OK;
    free(fields.buffer);
    bool has_read_more = result == READ_OK && cursor->offset > (int64_t)fields.length;
    if (!has_read_more)
        cursor->offset = result == READ_OK ? (int64_t)fields.length : 0;
    return ferror(file) || (has_read_more && fseeko(file, (off_t)cursor->offset, SEEK_SET) != 0)
               ? READ_FAILED
               : result;
}

bool history_next(FILE *file, HistoryCursor *cursor, Entry *entry) {
    Fields fields = {.file = file};
    bool is_read = false;
    while (!is_read && cursor->version > 0 && fields_next_line(&fields)) {
        bool is_empty = fields.rest && !*fields.rest;
        is_read = cursor->version == 1 ? old_entry_read(&fields, cursor, entry)
                                       : entry_read(&fields, cursor->version, entry);
        if (!is_read)
            attempt_free(&entry->attempt);
        cursor->is_torn = !is_read && !fields.has_line_end;
        if (cursor->is_torn)
            break;
        cursor->offset += (int64_t)fields.length;
        cursor->unreadable += !is_read && !is_empty;
    }
    free(fields.buffer);
    return is_read;
}

enum { PRESENT_FILE = HISTORY_FILES - 1 };

// One file while it is being read.
typedef struct {
    FILE *file;
    bool has_entry;
    Entry entry;
} Source;

static Path history_path(const History *history, int file) {
    static const char *const NAMES[HISTORY_FILES] = {"history", "history-v2", "history-v3"};
    return files_path(&history->folder, history->only ? history->only : NAMES[file]);
}

static void note_result(History *history, int index, ReadResult result) {
    history->results[index] = result;
    history->causes[index] = errno;
}

// Reads a file's next entry. Running out of entries before the end of the file is a failure.
static void advance(History *history, int index, Source *source) {
    HistoryCursor *cursor = &history->cursors[index];
    source->has_entry = history_next(source->file, cursor, &source->entry);
    if (!source->has_entry && cursor->version > 0 && !feof(source->file))
        note_result(history, index, READ_FAILED);
}

static void open_source(History *history, int index, Source *source) {
    if (history->results[index] != READ_OK || !*history->folder.text ||
        (history->only && index > 0))
        return;
    source->file = fopen(history_path(history, index).text, "r");
    struct stat status;
    if (source->file && fstat(fileno(source->file), &status) == 0 &&
        status.st_size < history->cursors[index].offset)
        history->cursors[index].offset = 0; // it was set aside, and this is a new file
    if (source->file)
        note_result(history, index, history_begin(source->file, &history->cursors[index]));
    else if (errno != ENOENT && errno != ENOTDIR)
        note_result(history, index, READ_FAILED);
    if (source->file && history->results[index] == READ_OK)
        advance(history, index, source);
}

// The file whose next entry is the earliest, or UNKNOWN if all have ended.
static int earliest(const Source sources[HISTORY_FILES]) {
    int first = UNKNOWN;
    for (int i = 0; i < HISTORY_FILES; i++)
        if (sources[i].has_entry &&
            (first == UNKNOWN || sources[i].entry.date < sources[first].entry.date))
            first = i;
    return first;
}

void history_read_new(History *history, EntrySink sink, void *context) {
    Source sources[HISTORY_FILES] = {{0}};
    for (int i = 0; i < HISTORY_FILES; i++)
        open_source(history, i, &sources[i]);
    bool ok = true;
    for (int next; ok && (next = earliest(sources)) != UNKNOWN;) {
        ok = sink(context, sources[next].entry);
        advance(history, next, &sources[next]);
    }
    for (int i = 0; i < HISTORY_FILES; i++) {
        if (sources[i].has_entry)
            attempt_free(&sources[i].entry.attempt);
        if (sources[i].file)
            fclose(sources[i].file);
    }
}

int history_unreadable(const History *history) {
    int count = 0;
    for (int i = 0; i < HISTORY_FILES; i++)
        count += history->cursors[i].unreadable + history->cursors[i].is_torn;
    return count;
}

Message history_complaint(const History *history) {
    for (int i = 0; i < HISTORY_FILES; i++) {
        Path path = history_path(history, i);
        errno = history->causes[i];
        if (history->results[i] != READ_OK)
            return files_complaint(&path, history->results[i]);
    }
    return NO_MESSAGE;
}

Message history_reject_unusable(History *history) {
    Message notices = {""};
    for (int i = 0; i < HISTORY_FILES; i++) {
        Path path = history_path(history, i);
        Message notice;
        if (history->results[i] == READ_OK)
            continue;
        errno = history->causes[i];
        if (files_reject(&path, history->results[i], &notice))
            history->results[i] = READ_OK;
        message_append(&notices, " ", notice.text);
    }
    return notices;
}

void history_free(History *history) {
    for (int i = 0; i < HISTORY_FILES; i++)
        hash_map_free(&history->cursors[i].old_ids);
}

static bool append_whole(int descriptor, const Text *lines) {
    off_t size = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    if (size < 0 || (size > 0 && pread(descriptor, &last, 1, size - 1) != 1))
        return false;
    const char *before = size == 0 ? HISTORY_HEADER : "";
    if (last != '\n') // a crash left half a line, which must not run into these
        before = "\n";
    if (files_write_all(descriptor, before, strlen(before)) &&
        files_write_all(descriptor, lines->data, lines->length) && fsync(descriptor) == 0)
        return true;
    int cause = errno;
    if (ftruncate(descriptor, size) == 0)
        errno = cause;
    return false;
}

// A process loses its lock on a file when it closes any descriptor of that file. So the reading and
// the appending are done by one thread, and the one descriptor here lasts until the lines are safe.
bool history_append(const Path *folder, const Text *lines, Message *notice) {
    Path path = history_path(&(History){.folder = *folder}, PRESENT_FILE);
    for (;;) {
        int descriptor = open(path.text, O_RDWR | O_CREAT | O_APPEND, 0600);
        if (descriptor < 0)
            return false;
        FILE *file = files_lock(descriptor, 0, true) ? fdopen(descriptor, "r") : NULL;
        if (!file)
            return files_close(descriptor, false);
        HistoryCursor cursor = {0};
        ReadResult result = history_begin(file, &cursor);
        if (result == READ_OK && cursor.version > 0 && cursor.version < HISTORY_VERSION)
            result = READ_DAMAGED; // these lines could not be read under that header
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
