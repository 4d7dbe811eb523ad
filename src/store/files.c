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

// Some file systems cannot sync a folder. The change has been made anyway, so that is no failure.
void files_sync_folder(const Path *folder) {
    int descriptor = open(folder->text, O_RDONLY);
    if (descriptor >= 0)
        files_close(descriptor, fsync(descriptor) == 0);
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
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = files_write_all(descriptor, parts[i].data, parts[i].count);
    if (files_close(descriptor, ok && fsync(descriptor) == 0) &&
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

bool files_lock(int descriptor, int byte, bool wait) {
    return set_lock(descriptor, wait ? F_SETLKW : F_SETLK, F_WRLCK, byte) ||
           (errno != EACCES && errno != EAGAIN);
}

void files_unlock(int descriptor, int byte) {
    set_lock(descriptor, F_SETLK, F_UNLCK, byte);
}

static const char *name_of(const Path *path) {
    return strrchr(path->text, '/') + 1;
}

Message files_complaint(const Path *path, ReadResult result) {
    if (result == READ_FAILED)
        return message("the %s file cannot be read (%s)", name_of(path), strerror(errno));
    return message("the %s file is %s", name_of(path),
                   result == READ_NEWER ? "from a newer version of fifteen" : "damaged");
}

bool files_reject(const Path *path, ReadResult result, Message *notice) {
    Message complaint = files_complaint(path, result);
    complaint.text[0] = 'T';
    Path aside = joined(path->text, ".damaged", "");
    for (int number = 2; access(aside.text, F_OK) == 0; number++)
        aside = joined(path->text, ".damaged", message("-%d", number).text);
    bool moved = result == READ_DAMAGED && rename(path->text, aside.text) == 0;
    *notice = moved ? message("%s: it is kept aside as %s.", complaint.text, name_of(&aside))
                    : message("%s: it is left untouched.", complaint.text);
    return moved;
}
