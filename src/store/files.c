#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_BYTES_MAX = 64 };

static Path joined(const char *start, const char *middle, const char *end) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s%s%s", start, middle, end);
    path.text[length < PATH_BYTES ? length : 0] = '\0';
    return path;
}

bool files_find_folder(FolderKind kind, Path *folder) {
    static const struct {
        const char *variable;
        const char *under_home;
    } PLACES[] = {{"XDG_STATE_HOME", "/.local/state/"},
                  {"XDG_CACHE_HOME", "/.cache/"},
                  {"XDG_CONFIG_HOME", "/.config/"}};
    const char *base = getenv(PLACES[kind].variable);
    const char *home = getenv("HOME");
    folder->text[0] = '\0';
    if (base && base[0] == '/')
        *folder = joined(base, "/", "fifteen");
    else if (home && home[0] == '/')
        *folder = joined(home, PLACES[kind].under_home, "fifteen");
    if (strlen(folder->text) >= PATH_BYTES - NAME_BYTES_MAX)
        folder->text[0] = '\0';
    return folder->text[0];
}

// On macOS fsync stops at the drive's cache, and not every file system can do better.
bool files_sync(int descriptor) {
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

// Some file systems cannot sync a folder. The change has been made anyway, so that is no failure.
void files_sync_folder(const Path *folder) {
    int descriptor = open(folder->text, O_RDONLY);
    if (descriptor >= 0)
        files_close(descriptor, files_sync(descriptor));
}

bool files_make_folder(const Path *folder) {
    Path path = files_path(folder, "");
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, 0700) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

Path files_path(const Path *folder, const char *name) {
    return joined(folder->text, "/", name);
}

const char *files_name(const Path *path) {
    const char *slash = strrchr(path->text, '/');
    return slash ? slash + 1 : path->text;
}

Path files_free_name(const Path *path, const char *suffix) {
    Path name = joined(path->text, suffix, "");
    for (int number = 2; access(name.text, F_OK) == 0; number++)
        name = joined(path->text, suffix, message("-%d", number).text);
    return name;
}

bool files_read(const Path *path, size_t limit, Text *text, struct stat *status) {
    int descriptor = open(path->text, O_RDONLY);
    if (descriptor < 0)
        return false;
    if (status && fstat(descriptor, status) != 0)
        return files_close(descriptor, false);
    char bytes[16 * 1024];
    for (;;) {
        ssize_t count = read(descriptor, bytes, sizeof bytes);
        if (count <= 0)
            return files_close(descriptor, count == 0);
        if ((size_t)count > limit - text->length) {
            errno = EFBIG;
            return files_close(descriptor, false);
        }
        text_add_bytes(text, bytes, (size_t)count);
    }
}

bool files_write_all(int descriptor, const char *bytes, size_t count) {
    while (count > 0) {
        ssize_t written = write(descriptor, bytes, count);
        if (written < 0)
            return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

bool files_close(int descriptor, bool ok) {
    int cause = errno;
    close(descriptor);
    errno = cause;
    return ok;
}

bool files_replace(const Path *folder, const char *name, const Bytes *parts, int count) {
    Path path = files_path(folder, name);
    Path draft = joined(path.text, DRAFT_SUFFIX, "");
    int descriptor = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (descriptor < 0)
        return false;
    // Some file systems have no modes, which is no reason to lose what is being written.
    struct stat status;
    if (stat(path.text, &status) == 0)
        fchmod(descriptor, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = files_write_all(descriptor, parts[i].data, parts[i].count);
    if (files_close(descriptor, ok && files_sync(descriptor)) &&
        rename(draft.text, path.text) == 0) {
        files_sync_folder(folder);
        return true;
    }
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

static bool set_lock(int descriptor, int command, short type, int byte) {
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(descriptor, command, &lock) == 0;
}

int files_open_locks(const Path *folder) {
    return files_make_folder(folder) ? open(files_path(folder, "lock").text, O_RDWR | O_CREAT, 0600)
                                     : -1;
}

LockResult files_lock(int descriptor, int byte, bool wait) {
    bool is_held;
    do
        is_held = set_lock(descriptor, wait ? F_SETLKW : F_SETLK, F_WRLCK, byte);
    while (!is_held && errno == EINTR);
    if (is_held)
        return LOCK_HELD;
    return errno == EACCES || errno == EAGAIN ? LOCK_BUSY : LOCK_UNAVAILABLE;
}

void files_unlock(int descriptor, int byte) {
    set_lock(descriptor, F_SETLK, F_UNLCK, byte);
}

Message files_complaint(const Path *path, ReadResult result, int cause) {
    if (result == READ_FAILED)
        return message("the %s file cannot be read (%s)", files_name(path), strerror(cause));
    return message("the %s file is %s", files_name(path),
                   result == READ_NEWER ? "from a newer version of fifteen" : "damaged");
}

bool files_reject(const Path *path, ReadResult result, int cause, Message *notice) {
    Message complaint = text_capitalised(files_complaint(path, result, cause).text);
    Path aside = files_free_name(path, ".damaged");
    bool moved = result == READ_DAMAGED && rename(path->text, aside.text) == 0;
    Message news = moved
                       ? message("%s: it is kept aside as %s.", complaint.text, files_name(&aside))
                       : message("%s: it is left untouched.", complaint.text);
    message_append(notice, " ", news.text);
    return moved;
}
