#include "fifteen/store/archive.h"

#include "history.h"
#include "old_folder.h"
#include "slot.h"

#include "fifteen/base/clock.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// This machine's history.

static bool add_to_records(void *records, Entry entry) {
    records_add(records, entry);
    return true;
}

static bool fail_in(const Path *folder, Message complaint, Message *error) {
    return fail(error, "%s, in %s", complaint.text, text_quoted(folder->text).text);
}

// The history is read last, so it has any entry that a game moves out of the other files meanwhile.
bool archive_read(Records *records, Message *error) {
    History history = {0};
    if (!files_find_folder(FOLDER_STATE, &history.folder))
        return fail(error, "there are no records: neither XDG_STATE_HOME nor HOME is set");
    OldFolder old = old_folder_read(&history.folder, SIZE_MAX);
    Entries pending = slot_read_pending(&history.folder, SIZE_MAX);
    history_read_new(&history, add_to_records, records);
    records_add_all(records, &old.entries);
    records_add_all(records, &pending);
    records->unreadable = history_unreadable(&history) + old.unreadable;
    Message complaint =
        *history.complaint.text ? history.complaint : old_folder_complaint(&old, &history.folder);
    return !*complaint.text || fail_in(&history.folder, complaint, error);
}

// The source of an import.

typedef struct {
    Entries entries;
    int damaged;
    bool has_history;
} Source;

static bool add_to_source(void *source, Entry entry) {
    entries_add(&((Source *)source)->entries, entry);
    return true;
}

static ReadResult read_source_text(const Text *text, Source *source) {
    if (text->length == 0)
        return READ_DAMAGED;
    FILE *file = fmemopen(text->data, text->length, "r");
    if (!file)
        return READ_FAILED;
    HistoryCursor cursor = {0};
    ReadResult result = history_read(file, &cursor, add_to_source, source);
    fclose(file);
    source->damaged += cursor.unreadable + (cursor.is_torn ? 1 : 0);
    if (result == READ_OLDER) {
        OldHistories histories = {0};
        result = migrate_add_history(&histories, text);
        source->damaged += histories.unreadable;
        Entries migrated = migrate_histories(&histories);
        entries_add_all(&source->entries, &migrated);
    }
    source->has_history |= result == READ_OK;
    return result;
}

static bool fail_as_no_history(const char *path, Message *error) {
    return fail(error, "%s is not a history of fifteen, or a folder that has one",
                text_quoted(path).text);
}

static bool read_source_file(const Path *path, Source *source, Message *error) {
    Text text = {0};
    ReadResult result = READ_FAILED;
    if (files_read(path, IMPORT_BYTES_MAX, &text, NULL))
        result = read_source_text(&text, source);
    int cause = errno;
    text_free(&text);
    Message name = text_quoted(path->text);
    switch (result) {
    case READ_OK:
        return true;
    case READ_NEWER:
        return fail(error, "%s is from a newer version of fifteen", name.text);
    case READ_FAILED:
        if (cause == EFBIG)
            return fail(error, "%s is too long: the limit is %d MiB", name.text,
                        IMPORT_BYTES_MAX >> 20);
        return fail(error, "cannot read %s: %s", name.text, strerror(cause));
    default:
        return fail_as_no_history(path->text, error);
    }
}

static bool read_source_folder(const Path *folder, Source *source, Message *error) {
    Path present = files_path(folder, HISTORY_NAME);
    if (access(present.text, F_OK) == 0 && !read_source_file(&present, source, error))
        return false;
    OldFolder old = old_folder_read(folder, IMPORT_BYTES_MAX);
    entries_add_all(&source->entries, &old.entries);
    source->damaged += old.unreadable;
    for (int i = 0; i < OLD_HISTORIES; i++)
        source->has_history |= old.is_found[i];
    Entries pending = slot_read_pending(folder, IMPORT_BYTES_MAX);
    source->has_history |= pending.count > 0;
    entries_add_all(&source->entries, &pending);
    Message complaint = old_folder_complaint(&old, folder);
    if (*complaint.text)
        return fail_in(folder, complaint, error);
    return source->has_history || fail_as_no_history(folder->text, error);
}

static bool read_source(const char *name, Source *source, Message *error) {
    Path path;
    struct stat status;
    snprintf(path.text, sizeof path.text, "%s", name);
    bool is_folder = stat(name, &status) == 0 && S_ISDIR(status.st_mode);
    return is_folder ? read_source_folder(&path, source, error)
                     : read_source_file(&path, source, error);
}

// Importing.

// The other machine's sessions would cut this one's short, and its unfinished games are its own.
static bool is_for_import(const Entry *entry) {
    return entry->kind != ENTRY_SESSION && entry->kind != ENTRY_SHELVED &&
           entry->kind != ENTRY_TAKEN;
}

// A date that is still to come would keep an entry the latest, so it becomes the present.
static Text lines_to_import(Entries *entries, const Records *records, Imported *imported) {
    Text lines = {0};
    HashMap ids = {0};
    int64_t now = clock_date() / 1000;
    for (int i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        if (!is_for_import(entry) || hash_map_get(&ids, entry->id))
            continue;
        hash_map_put(&ids, entry->id, true);
        int solves = entry_is_solve(entry) && !puzzle_has_next(&entry->attempt.puzzle) ? 1 : 0;
        if (records_has_entry(records, entry->id)) {
            imported->known += solves;
            continue;
        }
        imported->added += solves;
        entry->attempt.marks[MARK_IMPORTED] = true;
        entry->date = min_int64(entry->date, now);
        entry_write(entry, &lines);
    }
    hash_map_free(&ids);
    return lines;
}

// This machine's older entries go into the history before any that are imported.
static bool add_lines(const Text *lines, Message *error) {
    Path folder;
    files_find_folder(FOLDER_STATE, &folder);
    int locks = files_open_locks(&folder);
    bool is_locked = files_lock(locks, LOCK_HISTORY, true) == LOCK_HELD;
    OldFolder old = old_folder_read(&folder, SIZE_MAX);
    Message notice = NO_MESSAGE;
    bool is_added = old_folder_migrate(&old, &folder, is_locked, &notice) &&
                    history_append(&folder, is_locked, lines, &notice);
    if (!is_added)
        fail(error, "nothing was imported: %s", *notice.text ? notice.text : strerror(errno));
    entries_free(&old.entries);
    if (locks >= 0)
        close(locks);
    return is_added;
}

bool archive_import(const char *path, Imported *imported, Message *error) {
    Records records = {.drops_events = true};
    Source source = {0};
    *imported = (Imported){0};
    bool ok = archive_read(&records, error) && read_source(path, &source, error);
    if (ok) {
        imported->damaged = source.damaged;
        Text lines = lines_to_import(&source.entries, &records, imported);
        ok = lines.length == 0 || add_lines(&lines, error);
        text_free(&lines);
    }
    entries_free(&source.entries);
    records_free(&records);
    return ok;
}
