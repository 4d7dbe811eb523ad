#include "old_folder.h"

#include "history.h"

#include "fifteen/base/hash.h"

#include <errno.h>
#include <unistd.h>

OldFolder old_folder_read(const Path *folder, size_t limit) {
    OldFolder old = {0};
    OldHistories histories = {0};
    for (int i = 0; *folder->text && i < OLD_HISTORIES; i++) {
        Path path = files_path(folder, OLD_HISTORY_NAMES[i]);
        Text text = {0};
        bool is_read = files_read(&path, limit, &text, NULL);
        old.causes[i] = errno;
        old.is_found[i] = is_read || (errno != ENOENT && errno != ENOTDIR);
        if (old.is_found[i])
            old.results[i] = is_read ? migrate_add_history(&histories, &text) : READ_FAILED;
        text_free(&text);
    }
    old.unreadable = histories.unreadable;
    old.entries = migrate_histories(&histories);
    return old;
}

Message old_folder_complaint(const OldFolder *old, const Path *folder) {
    for (int i = 0; i < OLD_HISTORIES; i++) {
        Path path = files_path(folder, OLD_HISTORY_NAMES[i]);
        if (old->results[i] != READ_OK)
            return files_complaint(&path, old->results[i], old->causes[i]);
    }
    return NO_MESSAGE;
}

static bool note_id(void *ids, Entry entry) {
    hash_map_put(ids, entry.id, true);
    entry_free(&entry);
    return true;
}

// The lines that the history lacks. It has them all already if an earlier try was cut short.
static Text lines_to_add(const OldFolder *old, const Path *folder) {
    HashMap ids = {0};
    if (old->entries.count > 0)
        history_read_new(&(History){.folder = *folder}, note_id, &ids);
    Text lines = {0};
    for (int i = 0; i < old->entries.count; i++)
        if (!hash_map_get(&ids, old->entries.items[i].id))
            entry_write(&old->entries.items[i], &lines);
    // Each damaged line is still counted as one. Its text stays in the file that is moved aside.
    bool was_added_before = old->entries.count > 0 && lines.length == 0;
    for (int i = 0; i < old->unreadable && !was_added_before; i++)
        text_add(&lines, "damaged\n");
    hash_map_free(&ids);
    return lines;
}

// A new history is made in one step, so that a kill leaves no torn line. That needs the lock, since
// it would replace a history that another game had just begun.
static bool add_lines(const Path *folder, bool is_locked, const Text *lines, Message *notice) {
    if (lines->length == 0)
        return true;
    if (!is_locked || access(files_path(folder, HISTORY_NAME).text, F_OK) == 0)
        return history_append(folder, is_locked, lines, notice);
    Bytes parts[] = {{HISTORY_HEADER, sizeof HISTORY_HEADER - 1}, {lines->data, lines->length}};
    return files_replace(folder, HISTORY_NAME, parts, COUNT_OF(parts));
}

bool old_folder_migrate(const OldFolder *old, const Path *folder, bool is_locked, Message *notice) {
    Text lines = lines_to_add(old, folder);
    bool is_added = add_lines(folder, is_locked, &lines, notice);
    int cause = errno;
    text_free(&lines);
    for (int i = 0; i < OLD_HISTORIES; i++) {
        Path path = files_path(folder, OLD_HISTORY_NAMES[i]);
        if (old->results[i] != READ_OK)
            files_reject(&path, old->results[i], old->causes[i], notice);
        else if (old->is_found[i] && is_added)
            rename(path.text, files_free_name(&path, OLD_SUFFIX).text);
    }
    errno = cause;
    return is_added;
}
