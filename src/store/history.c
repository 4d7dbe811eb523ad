#include "history.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Reading.

// A file that a crash has cut short within its first line is as good as empty.
static bool has_torn_header(int descriptor) {
    char start[sizeof HISTORY_HEADER - 1];
    ssize_t count = pread(descriptor, start, sizeof start, 0);
    bool is_short = count >= 0 && (size_t)count < sizeof start;
    return is_short && memcmp(start, HISTORY_HEADER, (size_t)count) == 0;
}

static ReadResult read_file(FILE *file, HistoryCursor *cursor, EntrySink sink, void *context) {
    struct stat status;
    // A file that has become shorter is a new one, in place of one that was set aside.
    if (fstat(fileno(file), &status) == 0 && status.st_size < cursor->offset)
        *cursor = (HistoryCursor){0};
    ReadResult result = history_read(file, cursor, sink, context);
    if (result == READ_DAMAGED && has_torn_header(fileno(file)))
        return READ_OK;
    return result == READ_OLDER ? READ_DAMAGED : result;
}

void history_read_new(History *history, EntrySink sink, void *context) {
    if (!*history->folder.text)
        return;
    Path path = files_path(&history->folder, HISTORY_NAME);
    FILE *file = fopen(path.text, "r");
    if (file)
        history->result = read_file(file, &history->cursor, sink, context);
    else
        history->result = errno == ENOENT || errno == ENOTDIR ? READ_OK : READ_FAILED;
    history->complaint =
        history->result == READ_OK ? NO_MESSAGE : files_complaint(&path, history->result, errno);
    if (file)
        fclose(file);
}

int history_unreadable(const History *history) {
    return history->cursor.unreadable + (history->cursor.is_torn ? 1 : 0);
}

// Adding.

static bool stop_reading(void *context, Entry entry) {
    (void)context;
    entry_free(&entry);
    return false;
}

static ReadResult check_header(int descriptor, off_t *size) {
    char start[2 * sizeof HISTORY_HEADER];
    ssize_t count = pread(descriptor, start, sizeof start, 0);
    if (count < 0)
        return READ_FAILED;
    if (has_torn_header(descriptor)) {
        *size = 0;
        return count == 0 || ftruncate(descriptor, 0) == 0 ? READ_OK : READ_FAILED;
    }
    *size = lseek(descriptor, 0, SEEK_END);
    FILE *file = fmemopen(start, (size_t)count, "r");
    if (!file)
        return READ_FAILED;
    ReadResult result = read_file(file, &(HistoryCursor){0}, stop_reading, NULL);
    fclose(file);
    return result;
}

static bool append_whole(int descriptor, off_t size, bool is_locked, const Text *lines) {
    char last = '\n';
    if (size > 0 && pread(descriptor, &last, 1, size - 1) != 1)
        return false;
    // A crash may have left half a line, which must not run into these.
    Text bytes = {0};
    text_add(&bytes, "%s%s", size == 0 ? HISTORY_HEADER : "", last == '\n' ? "" : "\n");
    text_add_bytes(&bytes, lines->data, lines->length);
    bool is_added = files_write_all(descriptor, bytes.data, bytes.length) && files_sync(descriptor);
    int cause = errno;
    text_free(&bytes);
    // Without the lock, what follows `size` may be another game's solve.
    if (!is_added && is_locked && ftruncate(descriptor, size) == 0)
        errno = cause;
    return is_added;
}

bool history_append(const Path *folder, bool is_locked, const Text *lines, Message *notice) {
    Path path = files_path(folder, HISTORY_NAME);
    for (;;) {
        int descriptor = open(path.text, O_RDWR | O_CREAT | O_APPEND, 0600);
        if (descriptor < 0)
            return false;
        off_t size = 0;
        ReadResult result = check_header(descriptor, &size);
        if (result == READ_OK) {
            bool is_added = append_whole(descriptor, size, is_locked, lines);
            if (is_added && size == 0)
                files_sync_folder(folder);
            return files_close(descriptor, is_added);
        }
        bool is_set_aside = files_reject(&path, result, errno, notice);
        if (!files_close(descriptor, is_set_aside))
            return false;
    }
}
