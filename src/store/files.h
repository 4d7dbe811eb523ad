// Where the files live, and ways to change them that a crash cannot leave half done.
// A function that returns false leaves the cause in errno.
#ifndef FIFTEEN_FILES_H
#define FIFTEEN_FILES_H

#include "fifteen/store/formats.h"

#include <sys/stat.h>

enum { PATH_BYTES = 4096 };

typedef struct {
    char text[PATH_BYTES];
} Path;

typedef struct {
    const void *data;
    size_t count;
} Bytes;

// The folders of the XDG base directory specification.
typedef enum { FOLDER_STATE, FOLDER_CACHE, FOLDER_CONFIG } FolderKind;

// Added to the name of a file while its replacement is being written.
#define DRAFT_SUFFIX ".new"
// Added to the name of a file of an older version, once it has been migrated.
#define OLD_SUFFIX ".old"

// False, with `folder` empty, if neither the folder's own variable nor HOME names a place.
bool files_find_folder(FolderKind kind, Path *folder);
// Makes a new name in the folder, or a renaming, last through a power cut.
void files_sync_folder(const Path *folder);
bool files_make_folder(const Path *folder);
Path files_path(const Path *folder, const char *name);
// The last part of a path.
const char *files_name(const Path *path);
// The path with a suffix, and with a number too if that is needed for a name that is not in use.
Path files_free_name(const Path *path, const char *suffix);

// Reads a whole file, or fails with EFBIG if it has more than `limit` bytes. `status` may be NULL.
bool files_read(const Path *path, size_t limit, Text *text, struct stat *status);
// Waits until what was written is on the disk itself.
bool files_sync(int descriptor);
bool files_write_all(int descriptor, const char *bytes, size_t count);
// The file is the old one or the new one, whenever the program or the machine stops. It keeps
// its mode.
bool files_replace(const Path *folder, const char *name, const Bytes *parts, int count);

// Each lock is a byte of the lock file. The bytes before and after these are for saved games.
enum { LOCK_SETTINGS = 32, LOCK_HISTORY = 33 };

// Where locks do not work, as on some NFS, the game goes on without them.
typedef enum { LOCK_HELD, LOCK_BUSY, LOCK_UNAVAILABLE } LockResult;

// Makes the folder, and opens its lock file. Closing that drops all of the locks. -1 if it fails.
int files_open_locks(const Path *folder);
// Locks a byte against other processes.
LockResult files_lock(int descriptor, int byte, bool wait);
void files_unlock(int descriptor, int byte);
// Closes without disturbing errno, and returns `ok`.
bool files_close(int descriptor, bool ok);

// Moves a damaged file to a name that is not in use, and leaves any other alone. Adds to `notice`
// what was wrong and what was done. Returns whether the path is now free. `cause` is as for
// files_complaint.
bool files_reject(const Path *path, ReadResult result, int cause, Message *notice);
// What is wrong with a file. With READ_FAILED, `cause` is the errno of the failure.
Message files_complaint(const Path *path, ReadResult result, int cause);

#endif
