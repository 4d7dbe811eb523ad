#include "fifteen/store/store.h"

#include "history.h"
#include "loader.h"
#include "writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_INTERVAL = 500 }; // milliseconds

struct Store {
    Path folder;
    bool has_folder;
    Slot slot;
    bool has_slot;
    Writer *writer; // NULL if there is no folder
    Loader *loader;
    int64_t next_save;
    bool is_writing;
    int submitted; // of the pending entries: they are being written, or that has failed
    int refused;   // of those, the ones that failed
    int shown;     // of those, the ones that have been put in the records all the same
    bool is_save_safe;
    bool has_complained;
    Message notice;
};

static void complain(Store *store, const char *cause, bool is_about_solve) {
    Message complaint = message(is_about_solve ? "This solve is not in the history file yet (%s)."
                                               : "The game cannot save (%s), but you can play on.",
                                cause);
    if (!store->has_complained || is_about_solve)
        message_append(&store->notice, " ", complaint.text);
    store->has_complained = true;
}

static void release(Store *store) {
    if (store->writer)
        writer_stop(store->writer);
    if (store->loader)
        loader_stop(store->loader);
    slot_release(&store->slot);
    free(store);
}

Store *store_open(Save *save, void (*wake)(void)) {
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->slot.locks = -1;
    store->has_folder = files_find_folder(FOLDER_STATE, &store->folder);
    store->has_slot =
        store->has_folder && slot_claim(&store->slot, &store->folder, save, &store->notice);
    if (!store->has_slot)
        complain(store, store->has_folder ? strerror(errno) : "HOME is not set", false);
    if (store->has_folder)
        store->writer = writer_start(&store->folder, store->has_slot ? &store->slot : NULL, wake);
    store->loader = loader_start(store->has_folder ? &store->folder : NULL, wake);
    if (store->loader && (store->writer || !store->has_folder))
        return store;
    release(store);
    return NULL;
}

static int count_solves(const Entries *entries, int first, int end) {
    int count = 0;
    for (int i = first; i < end; i++)
        count += entry_is_solve(&entries->items[i]);
    return count;
}

// Entries that could not be written stay pending, and are tried again with each save.
static void take_report(Store *store, Play *play, const WriteReport *report) {
    Entries *pending = &play->save.pending;
    store->is_writing = false;
    store->is_save_safe = report->is_save_written;
    if (*report->notice.text && (report->are_entries_written || !store->has_complained))
        message_append(&store->notice, " ", report->notice.text);
    if (*report->cause.text)
        complain(store, report->cause.text,
                 !report->are_entries_written &&
                     count_solves(pending, store->refused, store->submitted) > 0);
    store->refused = report->are_entries_written ? 0 : store->submitted;
    if (report->are_entries_written && store->submitted > 0) {
        entries_drop_first(pending, store->submitted);
        store->submitted = store->shown = 0;
        play->is_unsaved = true;
    }
    loader_refresh(store->loader);
}

static void finish_writing(Store *store, Play *play, bool wait) {
    WriteReport report;
    if (store->is_writing && writer_take_report(store->writer, wait, &report))
        take_report(store, play, &report);
}

static void begin_writing(Store *store, Play *play) {
    const Entries *pending = &play->save.pending;
    store->submitted = pending->count;
    store->next_save = play->now + SAVE_INTERVAL;
    play->is_unsaved = false;
    if (!store->writer) {
        take_report(store, play, &(WriteReport){.cause = {"HOME is not set"}});
        return;
    }
    Text entries = {0};
    Text save = {0};
    for (int i = 0; i < pending->count; i++)
        entry_write(&pending->items[i], &entries);
    save_write(&play->save, play->now, &save);
    writer_submit(store->writer, entries, save);
    store->is_writing = true;
}

// An entry reaches the records by way of the file, so that every window judges it alike. Only one
// that cannot be written goes straight there.
static void take_records(Store *store, Play *play, bool wait) {
    play->records = loader_take(store->loader, wait, &store->notice);
    for (; play->records && store->shown < store->refused; store->shown++) {
        const Entry *entry = &play->save.pending.items[store->shown];
        Entry copy = *entry;
        copy.attempt = attempt_copy(&entry->attempt);
        records_add(play->records, copy);
        records_settle(play->records);
    }
}

int64_t store_sync(Store *store, Play *play) {
    finish_writing(store, play, false);
    play->is_unsaved |= play->save.game.running;
    bool is_due = play->save.pending.count > store->submitted ||
                  (play->is_unsaved && play->now >= store->next_save);
    if (is_due && !store->is_writing)
        begin_writing(store, play);
    take_records(store, play, false);
    bool will_save = play->is_unsaved || play->save.game.running;
    return will_save && !store->is_writing ? store->next_save : NEVER;
}

void store_flush(Store *store, Play *play) {
    finish_writing(store, play, true);
    do {
        begin_writing(store, play);
        finish_writing(store, play, true);
    } while (play->is_unsaved);
}

void store_await_records(Store *store, Play *play) {
    store_flush(store, play);
    take_records(store, play, true);
}

static void list_unrecorded(const Store *store, const Entries *pending, Text *farewell) {
    int count = count_solves(pending, 0, pending->count);
    if (count == 0)
        return;
    text_add(farewell, "%s could not be added to the history. ",
             text_count((size_t)count, "solve").text);
    if (store->is_save_safe)
        text_add(farewell,
                 "The saved game has what is needed, so the next start will try again.\n");
    else
        text_add(farewell, "Nothing else could be saved either. To keep them, add the lines below "
                           "to the file history-v2, whose first line is: " HISTORY_HEADER);
    for (int i = 0; i < pending->count; i++)
        if (entry_is_solve(&pending->items[i]))
            entry_write(&pending->items[i], farewell);
}

void store_close(Store *store, Play *play, Text *farewell) {
    store_flush(store, play);
    if (*store->notice.text)
        text_add(farewell, "%s\n", store->notice.text);
    else if (!store->is_save_safe)
        text_add(farewell, "The game was not saved.\n");
    list_unrecorded(store, &play->save.pending, farewell);
    play->records = NULL;
    release(store);
}

Message store_notice(Store *store) {
    Message notice = store->notice;
    store->notice = NO_MESSAGE;
    return notice;
}

static bool add_to_records(void *records, Entry entry) {
    records_add(records, entry);
    return true;
}

bool store_read_records(Records *records, Message *error) {
    History history = {0};
    if (!files_find_folder(FOLDER_STATE, &history.folder))
        return fail(error, "there are no records: neither XDG_STATE_HOME nor HOME is set");
    bool ok = history_read_new(&history, add_to_records, records);
    records_settle(records);
    records->unreadable = history_unreadable(&history);
    for (int i = 0; ok && i < HISTORY_FILES; i++) {
        Path path = history_path(&history.folder, i);
        errno = history.causes[i];
        ok = history.results[i] == READ_OK ||
             fail(error, "%s, in %s", files_complaint(&path, history.results[i]).text,
                  text_quoted(history.folder.text).text);
    }
    history_free(&history);
    return ok;
}

FILE *store_open_config(const char *name, Message *error) {
    Path folder;
    *error = NO_MESSAGE;
    if (!files_find_folder(FOLDER_CONFIG, &folder))
        return NULL;
    Path path = files_path(&folder, name);
    FILE *file = fopen(path.text, "r");
    if (!file && errno != ENOENT && errno != ENOTDIR)
        *error = files_complaint(&path, READ_FAILED);
    return file;
}
