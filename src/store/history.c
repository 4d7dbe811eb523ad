#include "history.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

ReadResult history_load(const Path *path, Records *records) {
    FILE *file = fopen(path->text, "r");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ? READ_OK : READ_FAILED;
    ReadResult result = history_read(file, records);
    fclose(file);
    return result;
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

bool history_append(const Path *path, const Text *lines, Message *notice) {
    for (;;) {
        int descriptor = open(path->text, O_RDWR | O_CREAT, 0600);
        if (descriptor < 0)
            return false;
        FILE *file = files_lock(descriptor, 0, true) ? fdopen(descriptor, "r") : NULL;
        if (!file)
            return files_close(descriptor, false);
        ReadResult result = history_read_header(file);
        bool added = result == READ_OK && append_whole(descriptor, lines);
        int cause = errno;
        bool can_start_afresh = result != READ_OK && files_reject(path, result, notice);
        fclose(file);
        errno = cause;
        if (!can_start_afresh)
            return added;
    }
}
