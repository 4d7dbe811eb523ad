#include "fifteen/store/archive.h"

#include "history.h"

#include "fifteen/base/clock.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool add_to_records(void *records, Entry entry) {
    records_add(records, entry);
    return true;
}

// Returns how many lines were damaged, or UNKNOWN if a file could not be used.
static int read_all(History *history, EntrySink sink, void *context, Message *error) {
    history_read_new(history, sink, context);
    Message complaint = history_complaint(history);
    int damaged = history_unreadable(history);
    history_free(history);
    *error = message("%s, in %s", complaint.text, text_quoted(history->folder.text).text);
    return *complaint.text ? UNKNOWN : damaged;
}

bool archive_read(Records *records, Message *error) {
    History history = {0};
    if (!files_find_folder(FOLDER_STATE, &history.folder))
        return fail(error, "there are no records: neither XDG_STATE_HOME nor HOME is set");
    records->unreadable = read_all(&history, add_to_records, records, error);
    records_settle(records);
    return records->unreadable != UNKNOWN;
}

typedef struct {
    HashMap *ids; // of the entries that are here
    Imported *imported;
    Text lines;
} Merge;

// The other machine's sessions are left out, since they would cut this one's short. A date that is
// still to come would keep an entry the latest, so it becomes the present.
static bool merge_entry(void *context, Entry entry) {
    Merge *merge = context;
    bool is_known = hash_map_get(merge->ids, entry.id);
    *(is_known ? &merge->imported->known : &merge->imported->added) +=
        entry_is_solve(&entry) && !puzzle_has_next(&entry.attempt.puzzle);
    hash_map_put(merge->ids, entry.id, UNKNOWN);
    entry.attempt.marks[MARK_IMPORTED] = true;
    entry.date = min_int64(entry.date, clock_date() / 1000);
    if (!is_known && entry.kind != ENTRY_SESSION)
        entry_write(&entry, &merge->lines);
    attempt_free(&entry.attempt);
    return true;
}

static bool read_source(const char *path, Merge *merge, Message *error) {
    History source = {0};
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(error, "cannot read %s: %s", text_quoted(path).text, strerror(errno));
    const char *slash = S_ISDIR(status.st_mode) ? strchr(path, '\0') : strrchr(path, '/');
    if (!S_ISDIR(status.st_mode))
        source.only = slash ? slash + 1 : path;
    snprintf(source.folder.text, sizeof source.folder.text, "%.*s",
             slash ? max_int((int)(slash - path), 1) : 1, slash ? path : ".");
    merge->imported->damaged = read_all(&source, merge_entry, merge, error);
    bool is_history = false;
    for (int i = 0; i < HISTORY_FILES; i++)
        is_history |= source.cursors[i].version > 0;
    if (!is_history && (merge->imported->damaged != UNKNOWN || source.results[0] == READ_DAMAGED))
        return fail(error, "%s is not a history of fifteen, or a folder that has one",
                    text_quoted(path).text);
    return merge->imported->damaged != UNKNOWN;
}

bool archive_import(const char *path, Imported *imported, Message *error) {
    Records records = {.drops_events = true};
    Merge merge = {.ids = &records.ids, .imported = imported};
    Path folder;
    Message notice = {""};
    *imported = (Imported){0};
    bool ok = archive_read(&records, error) && read_source(path, &merge, error);
    if (ok && merge.lines.length > 0)
        ok = (files_find_folder(FOLDER_STATE, &folder) && files_make_folder(&folder) &&
              history_append(&folder, &merge.lines, &notice)) ||
             fail(error, "nothing was imported: %s", *notice.text ? notice.text : strerror(errno));
    text_free(&merge.lines);
    records_free(&records);
    return ok;
}
