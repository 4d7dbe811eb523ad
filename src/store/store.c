// Two tasks touch the disk, and each has its own data until the main thread finishes it. One reads
// the history at the start. The other makes one save, in this order:
//
//   1. the game file, which has in it every entry and setting that is still pending;
//   2. those entries, added to the history;
//   3. those settings.
//
// So whenever the program stops, everything is in the game file, in its own file, or in both. An
// entry that is added twice is taken once.
#include "fifteen/store/store.h"

#include "history.h"
#include "old_folder.h"
#include "slot.h"

#include "fifteen/base/task.h"
#include "fifteen/store/config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Where the files are. This does not change once the store is open.
typedef struct {
    Path folder; // This is empty if there is no HOME.
    int locks;
    int slot;
} Place;

typedef struct {
    History history;
    Records records;
    Entries unmigrated; // These are from older files that could not be brought up to date.
    int unmigrated_damage;
    atomic_bool is_cancelled;
} Load;

typedef struct {
    const Place *place;
    Text game;
    Entries entries;
    Settings settings;
    History *history; // What other games have added is read from this, unless it is still loading.
    bool is_migrated; // The histories of older versions are in the present one.

    Entries unwritten; // These are copies of the entries that must stay pending.
    Entries news;
    Message game_failure; // Each of these is empty if that part was written.
    Message history_failure;
    Message settings_failure;
    Message notice;
} Saving;

struct Store {
    Place place;
    void (*wake)(void);
    Task load_task;
    Load load;
    Task save_task;
    Saving saving;

    bool is_migrated;
    Entries arrived; // These wait to go into the records.
    int tried;       // This many of the pending entries have been part of a save.
    bool has_complained;
    bool has_complained_of_settings;
    Message notice;
};

static void tell(Store *store, Message news) {
    if (*news.text)
        message_append(&store->notice, " ", news.text);
}

static Message cause_words(void) {
    return message("%s", strerror(errno));
}

static bool lock_history(const Place *place) {
    return files_lock(place->locks, LOCK_HISTORY, true) == LOCK_HELD;
}

// Returns why nothing can be written in the folder, or an empty message.
static Message make_folder(const Place *place) {
    if (!*place->folder.text)
        return message("HOME is not set");
    return files_make_folder(&place->folder) ? NO_MESSAGE : cause_words();
}

// Loading.

static bool load_entry(void *context, Entry entry) {
    Load *load = context;
    records_add(&load->records, entry);
    return !load->is_cancelled;
}

static void load_records(void *context) {
    Load *load = context;
    history_read_new(&load->history, load_entry, load);
    records_add_all(&load->records, &load->unmigrated);
}

static void finish_loading(Store *store, bool wait) {
    if (!task_finish(&store->load_task, wait))
        return;
    const History *history = &store->load.history;
    if (history->result != READ_OK && history->result != READ_DAMAGED)
        tell(store,
             message("%s: it is left untouched.", text_capitalised(history->complaint.text).text));
}

const Records *store_records(Store *store, bool wait) {
    finish_loading(store, wait);
    if (store->load_task.is_started)
        return NULL;
    Load *load = &store->load;
    records_add_all(&load->records, &store->arrived);
    int unmigrated_damage = store->is_migrated ? 0 : load->unmigrated_damage;
    if (!store->save_task.is_started)
        load->records.unreadable = history_unreadable(&load->history) + unmigrated_damage;
    return &load->records;
}

// Saving, on its own thread.

static void write_game(Saving *saving) {
    const Place *place = saving->place;
    saving->game_failure = make_folder(place);
    if (!*saving->game_failure.text && !slot_write(&place->folder, place->slot, &saving->game))
        saving->game_failure = cause_words();
}

// Until the older entries are in the history, no newer one may go in before them.
static Message write_history(Saving *saving, const Text *lines) {
    const Place *place = saving->place;
    Message failure = make_folder(place);
    if (*failure.text)
        return failure;
    bool is_locked = lock_history(place);
    OldFolder old = {0};
    if (!saving->is_migrated) {
        old = old_folder_read(&place->folder, SIZE_MAX);
        saving->is_migrated = old_folder_migrate(&old, &place->folder, is_locked, &saving->notice);
    }
    if (!saving->is_migrated || !history_append(&place->folder, is_locked, lines, &saving->notice))
        failure = *saving->notice.text ? message("the history file cannot be used") : cause_words();
    files_unlock(place->locks, LOCK_HISTORY);
    entries_free(&old.entries);
    return failure;
}

// A game leaves the shelf only if it is safe in the game file.
static bool is_held_back(const Saving *saving, const Entry *entry) {
    return entry->kind == ENTRY_TAKEN && *saving->game_failure.text;
}

static void write_entries(Saving *saving) {
    const Entries *entries = &saving->entries;
    Text lines = {0};
    for (int i = 0; i < entries->count; i++)
        if (!is_held_back(saving, &entries->items[i]))
            entry_write(&entries->items[i], &lines);
    // Adding to a damaged history sets it aside, even if there is nothing to add.
    bool is_damaged = saving->history && saving->history->result == READ_DAMAGED;
    if (lines.length > 0 || is_damaged)
        saving->history_failure = write_history(saving, &lines);
    text_free(&lines);
    for (int i = 0; i < entries->count; i++)
        if (*saving->history_failure.text || is_held_back(saving, &entries->items[i]))
            entries_add(&saving->unwritten, entry_copy(&entries->items[i]));
}

// The lock keeps another window from changing the file between the reading and the writing.
static void write_settings(Saving *saving) {
    Settings none = settings_none();
    if (memcmp(&saving->settings, &none, sizeof none) == 0)
        return;
    files_lock(saving->place->locks, LOCK_SETTINGS, true);
    config_save_settings(&saving->settings, &saving->settings_failure);
    files_unlock(saving->place->locks, LOCK_SETTINGS);
}

static bool add_news(void *news, Entry entry) {
    entries_add(news, entry);
    return true;
}

static void save_all(void *context) {
    Saving *saving = context;
    write_game(saving);
    write_entries(saving);
    write_settings(saving);
    if (saving->history)
        history_read_new(saving->history, add_news, &saving->news);
}

// Saving, on the main thread.

void store_begin_save(Store *store, const Save *save, int64_t now) {
    Saving *saving = &store->saving;
    *saving = (Saving){.place = &store->place,
                       .settings = save->pending.settings,
                       .is_migrated = store->is_migrated,
                       .history = store->load_task.is_started ? NULL : &store->load.history};
    save_write(save, now, &saving->game);
    for (int i = 0; i < save->pending.entries.count; i++)
        entries_add(&saving->entries, entry_copy(&save->pending.entries.items[i]));
    task_start(&store->save_task, save_all, saving, store->wake);
}

bool store_is_saving(const Store *store) {
    return store->save_task.is_started;
}

bool store_has_new_entries(const Store *store, const Entries *pending) {
    return pending->count > store->tried;
}

static bool has_new_solve(const Store *store) {
    for (int i = store->tried; i < store->saving.entries.count; i++)
        if (entry_is_solve(&store->saving.entries.items[i]))
            return true;
    return false;
}

// A failure to save is told once, but each solve that is not recorded is told again.
static void tell_of_failures(Store *store) {
    const Saving *saving = &store->saving;
    bool is_history_written = !*saving->history_failure.text;
    const Message *failure =
        *saving->game_failure.text ? &saving->game_failure : &saving->history_failure;
    if (is_history_written || !store->has_complained)
        tell(store, saving->notice);
    if (!is_history_written && has_new_solve(store))
        tell(store, message("This solve is not in the history file yet (%s).",
                            saving->history_failure.text));
    else if (*failure->text && !store->has_complained)
        tell(store, message("The game cannot save (%s), but you can play on.", failure->text));
    if (*failure->text)
        store->has_complained = true;
    if (*saving->settings_failure.text && !*saving->game_failure.text &&
        !store->has_complained_of_settings) {
        tell(store, message("%s, so the saved game keeps your changes.",
                            text_capitalised(saving->settings_failure.text).text));
        store->has_complained_of_settings = true;
    }
}

// A setting that has changed again since the save began stays pending.
static bool drop_saved_settings(const Saving *saving, Settings *pending) {
    bool has_dropped = false;
    for (Setting setting = 0; setting < SETTINGS && !*saving->settings_failure.text; setting++)
        if (pending->values[setting] != UNKNOWN &&
            pending->values[setting] == saving->settings.values[setting]) {
            pending->values[setting] = UNKNOWN;
            has_dropped = true;
        }
    return has_dropped;
}

bool store_end_save(Store *store, Pending *pending, bool wait) {
    if (!task_finish(&store->save_task, wait))
        return false;
    Saving *saving = &store->saving;
    tell_of_failures(store);
    store->is_migrated = saving->is_migrated;
    store->tried = saving->unwritten.count;
    int written = saving->entries.count - saving->unwritten.count;
    // Entries are only added to the end of `pending`, so those of this save are still at its start.
    entries_drop_first(&pending->entries, saving->entries.count);
    entries_add_all(&saving->unwritten, &pending->entries);
    pending->entries = saving->unwritten;
    // The file's order comes first, so that every window judges alike. This game's own entries
    // follow, in case the file could not take them or was not read.
    entries_add_all(&store->arrived, &saving->news);
    entries_add_all(&store->arrived, &saving->entries);
    text_free(&saving->game);
    bool has_dropped_settings = drop_saved_settings(saving, &pending->settings);
    return written > 0 || has_dropped_settings;
}

// Opening and closing.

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

// If this fails, the older entries are used from memory, and each save tries again.
static void migrate_histories_here(Store *store) {
    const Place *place = &store->place;
    Message notice = NO_MESSAGE;
    bool is_locked = lock_history(place);
    OldFolder old = old_folder_read(&place->folder, SIZE_MAX);
    store->is_migrated = old_folder_migrate(&old, &place->folder, is_locked, &notice);
    files_unlock(place->locks, LOCK_HISTORY);
    if (store->is_migrated)
        entries_free(&old.entries);
    store->load.unmigrated = old.entries;
    store->load.unmigrated_damage = old.unreadable;
    tell(store, notice);
}

static void open_folder(Store *store, const Settings *chosen, Save *save) {
    Place *place = &store->place;
    place->locks = files_open_locks(&place->folder);
    Message notice = NO_MESSAGE;
    place->slot = slot_claim(&place->folder, place->locks, chosen, save, &notice);
    tell(store, notice);
    migrate_histories_here(store);
}

static Settings settings_in_force(const Settings *chosen, const Settings *pending) {
    bool is_speed = chosen->values[SETTING_STYLE] == PLAY_SPEED;
    Settings styled = settings_of_style(is_speed ? PLAY_SPEED : PLAY_CASUAL);
    Settings settings = settings_usual();
    settings_apply(&settings, &styled);
    settings_apply(&settings, chosen);
    settings_apply(&settings, pending);
    return settings;
}

Store *store_open(Save *save, Settings *settings, void (*wake)(void)) {
    Store *store = memory_allocate(1, sizeof *store);
    Place *place = &store->place;
    store->wake = wake;
    Settings chosen = read_settings(store);
    place->locks = -1;
    if (files_find_folder(FOLDER_STATE, &place->folder))
        open_folder(store, &chosen, save);
    *settings = settings_in_force(&chosen, &save->pending.settings);
    store->saving.game_failure = make_folder(place);
    tell_of_failures(store);
    store->load.history.folder = place->folder;
    task_start(&store->load_task, load_records, &store->load, wake);
    return store;
}

static void list_unrecorded(const Store *store, const Entries *pending, Text *farewell) {
    int count = 0;
    for (int i = 0; i < pending->count; i++)
        if (entry_is_solve(&pending->items[i]))
            count++;
    if (count == 0)
        return;
    text_add(farewell, "%s could not be added to the history. ",
             text_count((size_t)count, "solve").text);
    if (!*store->saving.game_failure.text)
        text_add(farewell,
                 "The saved game has what is needed, so the next start will try again.\n");
    else
        text_add(farewell, "Nothing else could be saved either. To keep them, add the lines below "
                           "to the file " HISTORY_NAME ", whose first line is: " HISTORY_HEADER);
    for (int i = 0; i < pending->count; i++)
        if (entry_is_solve(&pending->items[i]))
            entry_write(&pending->items[i], farewell);
}

void store_cancel_loading(Store *store) {
    store->load.is_cancelled = true;
}

void store_close(Store *store, const Entries *pending, Text *farewell) {
    finish_loading(store, true);
    if (*store->notice.text)
        text_add(farewell, "%s\n", store->notice.text);
    else if (*store->saving.game_failure.text)
        text_add(farewell, "The game was not saved.\n");
    list_unrecorded(store, pending, farewell);
    if (store->place.locks >= 0)
        close(store->place.locks);
    records_free(&store->load.records);
    entries_free(&store->arrived);
    free(store);
}

Message store_notice(Store *store) {
    Message notice = store->notice;
    store->notice = NO_MESSAGE;
    return notice;
}
