// Where the files live, and ways to change them that a crash cannot leave half done.
// A function that returns false leaves the cause in errno.
#ifndef FIFTEEN_FILES_H
#define FIFTEEN_FILES_H

#include "fifteen/store/formats.h"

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

// False, with `folder` empty, if neither the folder's own variable nor HOME names a place.
bool files_find_folder(FolderKind kind, Path *folder);
// Makes a new name in the folder, or a renaming, last through a power cut.
void files_sync_folder(const Path *folder);
bool files_make_folder(const Path *folder);
Path files_path(const Path *folder, const char *name);

bool files_write_all(int descriptor, const char *bytes, size_t count);
// The file is the old one or the new one, whenever the program or the machine stops.
bool files_replace(const Path *folder, const char *name, const Bytes *parts, int count);
// Locks one byte of a file against other processes, until the descriptor is closed. False only
// if another process has it: where locks do not work, as on some NFS, the game goes on without.
bool files_lock(int descriptor, int byte, bool wait);
void files_unlock(int descriptor, int byte);
// Closes without disturbing errno, and returns `ok`.
bool files_close(int descriptor, bool ok);

// Moves a damaged file to a name that is not in use, and leaves any other alone. Says what was
// wrong and what was done. Returns whether the path is now free.
bool files_reject(const Path *path, ReadResult result, Message *notice);
// What is wrong with a file.
Message files_complaint(const Path *path, ReadResult result);

#endif
