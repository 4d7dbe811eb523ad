#include "fifteen/store/store.h"

#include "history.h"
#include "save_file.h"

#include "fifteen/store/config.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// One save, on its way to the disk and back.
typedef struct {
    Text entries;
    Text save;
    Settings settings;
    Message settings_error;
    bool are_entries_written;
    bool is_save_written;
    Message cause;  // of a failure
    Message notice; // of a history that was set aside
} Batch;

struct Store {
    History history; // its folder is empty if there is no HOME
    Slot slot;
    bool has_slot;
    void (*wake)(void);

    // The flags change under the mutex, and hand the other fields from one thread to the other.
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    atomic_bool is_stopping;
    atomic_bool is_loading; // while it is set, the disk thread owns the next three
    Records records;
    Message load_notice;
    bool has_saved_while_loading;
    atomic_bool has_batch; // while it is set, the disk thread owns the next two
    Batch batch;
    Entries fresh; // not yet in the records

    bool is_saving;
    int submitted; // pending entries that are being written, or that could not be
    int refused;   // of those, the ones that could not be
    bool has_complained;
    bool has_complained_of_settings;
    Message notice;
};

static const char NO_HOME[] = "HOME is not set";

static void set_flag(Store *store, atomic_bool *flag, bool value) {
    pthread_mutex_lock(&store->mutex);
    *flag = value;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

static void await_flag(Store *store, const atomic_bool *flag, bool value) {
    pthread_mutex_lock(&store->mutex);
    while (*flag != value && !store->is_stopping)
        pthread_cond_wait(&store->changed, &store->mutex);
    pthread_mutex_unlock(&store->mutex);
}

static bool add_to_fresh(void *store, Entry entry) {
    entries_add(&((Store *)store)->fresh, entry);
    return true;
}

// The lock keeps another window from changing the file between the reading and the writing.
static void write_settings(Store *store) {
    Settings none = settings_none();
    if (memcmp(&store->batch.settings, &none, sizeof none) == 0)
        return;
    files_lock(store->slot.locks, SLOTS, true);
    config_save_settings(&store->batch.settings, &store->batch.settings_error);
    files_unlock(store->slot.locks, SLOTS);
}

// The history is written before the game, so a kill between the two can repeat the end of a game
// but cannot lose a solve.
static void write_batch(Store *store) {
    const Path *folder = &store->history.folder;
    Batch *batch = &store->batch;
    batch->are_entries_written =
        batch->entries.length == 0 ||
        (*folder->text && history_append(folder, &batch->entries, &batch->notice));
    if (!batch->are_entries_written)
        batch->cause = message("%s", *batch->notice.text ? "the history file cannot be used"
                                     : *folder->text     ? strerror(errno)
                                                         : NO_HOME);
    write_settings(store);
    batch->is_save_written = store->has_slot && slot_write(&store->slot, folder, &batch->save);
    if (store->has_slot && !batch->is_save_written)
        batch->cause = message("%s", strerror(errno));
    text_free(&batch->entries);
    text_free(&batch->save);
    if (!store->is_loading)
        history_read_new(&store->history, add_to_fresh, store);
    set_flag(store, &store->has_batch, false);
    store->wake();
}

// A long history takes a while to read, so saves are made between its entries.
static bool load_entry(void *context, Entry entry) {
    Store *store = context;
    records_add(&store->records, entry);
    if (store->has_batch) {
        write_batch(store);
        store->has_saved_while_loading = true;
    }
    return !store->is_stopping;
}

static void *disk_thread(void *argument) {
    Store *store = argument;
    do {
        store->has_saved_while_loading = false;
        history_read_new(&store->history, load_entry, store);
    } while (store->has_saved_while_loading && !store->is_stopping);
    records_settle(&store->records);
    store->records.unreadable = history_unreadable(&store->history);
    store->load_notice = history_reject_unusable(&store->history);
    set_flag(store, &store->is_loading, false);
    store->wake();

    for (await_flag(store, &store->has_batch, true); store->has_batch;
         await_flag(store, &store->has_batch, true))
        write_batch(store);
    return NULL;
}

static void tell(Store *store, Message news) {
    if (*news.text)
        message_append(&store->notice, " ", news.text);
}

// A failure to save is told once, but each solve that is not recorded is told again.
static void complain(Store *store, const char *cause, bool is_about_solve) {
    if (is_about_solve)
        tell(store, message("This solve is not in the history file yet (%s).", cause));
    else if (!store->has_complained)
        tell(store, message("The game cannot save (%s), but you can play on.", cause));
    store->has_complained = true;
}

static Settings read_settings(Store *store) {
    Text text = {0};
    Text complaints = {0};
    Message error;
    if (!config_read("settings", &text, &error))
        text_add(&complaints, "%s.", text_capitalised(error.text).text);
    Settings chosen = settings_read(text_string(&text), &complaints);
    tell(store, text_first_line(&complaints));
    text_free(&text);
    text_free(&complaints);
    return chosen;
}

Store *store_open(Save *save, Settings *settings, void (*wake)(void)) {
    Store *store = memory_allocate(1, sizeof *store);
    Path *folder = &store->history.folder;
    store->wake = wake;
    store->slot.locks = -1;
    store->is_loading = true;
    Settings chosen = read_settings(store);
    store->has_slot = files_find_folder(FOLDER_STATE, folder) &&
                      slot_claim(&store->slot, folder, &chosen, save, &store->notice);
    if (!store->has_slot)
        complain(store, *folder->text ? strerror(errno) : NO_HOME, false);
    Settings styled =
        settings_of_style(chosen.values[SETTING_STYLE] == PLAY_SPEED ? PLAY_SPEED : PLAY_CASUAL);
    *settings = settings_usual();
    settings_apply(settings, &styled);
    settings_apply(settings, &chosen);
    settings_apply(settings, &save->pending.settings);
    pthread_mutex_init(&store->mutex, NULL);
    pthread_cond_init(&store->changed, NULL);
    if (pthread_create(&store->thread, NULL, disk_thread, store) == 0)
        return store;
    slot_release(&store->slot);
    free(store);
    return NULL;
}

void store_begin_save(Store *store, const Save *save, int64_t now) {
    store->batch = (Batch){.settings = save->pending.settings};
    for (int i = 0; i < save->pending.entries.count; i++)
        entry_write(&save->pending.entries.items[i], &store->batch.entries);
    save_write(save, now, &store->batch.save);
    store->submitted = save->pending.entries.count;
    store->is_saving = true;
    set_flag(store, &store->has_batch, true);
}

bool store_is_saving(const Store *store) {
    return store->is_saving;
}

bool store_has_new_entries(const Store *store, const Entries *pending) {
    return pending->count > store->submitted;
}

// An entry reaches the records by way of the file, so that every window judges it alike. One that
// cannot be written goes straight there, and also stays pending, to be tried again with each save.
// Returns whether a solve was among them.
static bool take_refused(Store *store, const Entries *pending) {
    bool has_solve = false;
    for (; store->refused < store->submitted; store->refused++) {
        Entry entry = pending->items[store->refused];
        entry.attempt = attempt_copy(&entry.attempt);
        entries_add(&store->fresh, entry);
        has_solve |= entry_is_solve(&entry);
    }
    return has_solve;
}

// A setting that has changed again since the save began stays pending.
static bool drop_saved_settings(Store *store, Settings *pending) {
    const Batch *batch = &store->batch;
    bool has_dropped = false;
    for (Setting setting = 0; setting < SETTINGS && !*batch->settings_error.text; setting++)
        if (pending->values[setting] != UNKNOWN &&
            pending->values[setting] == batch->settings.values[setting]) {
            pending->values[setting] = UNKNOWN;
            has_dropped = true;
        }
    if (*batch->settings_error.text && batch->is_save_written &&
        !store->has_complained_of_settings) {
        tell(store, message("%s, so the saved game keeps your changes.",
                            text_capitalised(batch->settings_error.text).text));
        store->has_complained_of_settings = true;
    }
    return has_dropped;
}

bool store_end_save(Store *store, Pending *pending, bool wait) {
    const Batch *batch = &store->batch;
    if (wait)
        await_flag(store, &store->has_batch, false);
    if (!store->is_saving || store->has_batch)
        return false;
    store->is_saving = false;
    if (batch->are_entries_written || !store->has_complained)
        tell(store, batch->notice);
    if (*batch->cause.text)
        complain(store, batch->cause.text,
                 !batch->are_entries_written && take_refused(store, &pending->entries));
    int written = batch->are_entries_written ? store->submitted : 0;
    entries_drop_first(&pending->entries, written);
    store->submitted -= written;
    store->refused = min_int(store->refused, store->submitted);
    return drop_saved_settings(store, &pending->settings) || written > 0;
}

const Records *store_records(Store *store, bool wait) {
    if (wait)
        await_flag(store, &store->is_loading, false);
    if (store->is_loading)
        return NULL;
    tell(store, store->load_notice);
    store->load_notice = NO_MESSAGE;
    if (!store->is_saving) {
        for (int i = 0; i < store->fresh.count; i++)
            records_add(&store->records, store->fresh.items[i]);
        store->fresh.count = 0;
        records_settle(&store->records);
        store->records.unreadable = history_unreadable(&store->history);
    }
    return &store->records;
}

static void list_unrecorded(const Store *store, const Entries *pending, Text *farewell) {
    int count = 0;
    for (int i = 0; i < pending->count; i++)
        count += entry_is_solve(&pending->items[i]);
    if (count == 0)
        return;
    text_add(farewell, "%s could not be added to the history. ",
             text_count((size_t)count, "solve").text);
    if (store->batch.is_save_written)
        text_add(farewell,
                 "The saved game has what is needed, so the next start will try again.\n");
    else
        text_add(farewell, "Nothing else could be saved either. To keep them, add the lines below "
                           "to the file history-v3, whose first line is: " HISTORY_HEADER);
    for (int i = 0; i < pending->count; i++)
        if (entry_is_solve(&pending->items[i]))
            entry_write(&pending->items[i], farewell);
}

void store_close(Store *store, const Entries *pending, Text *farewell) {
    set_flag(store, &store->is_stopping, true);
    pthread_join(store->thread, NULL);
    tell(store, store->load_notice);
    if (*store->notice.text)
        text_add(farewell, "%s\n", store->notice.text);
    else if (!store->batch.is_save_written)
        text_add(farewell, "The game was not saved.\n");
    list_unrecorded(store, pending, farewell);
    slot_release(&store->slot);
    history_free(&store->history);
    records_free(&store->records);
    entries_free(&store->fresh);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->mutex);
    free(store);
}

Message store_notice(Store *store) {
    Message notice = store->notice;
    store->notice = NO_MESSAGE;
    return notice;
}
