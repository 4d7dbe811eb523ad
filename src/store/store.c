#include "fifteen/store/store.h"

#include "history.h"
#include "slots.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct Store {
    Path folder;
    bool has_folder;
    Slot slot;
    bool has_slot;
    void (*wake)(void);
    pthread_t thread;
    Records records; // the thread's until `records_ready`
    bool has_complained;

    pthread_mutex_t mutex; // for all below
    pthread_cond_t changed;
    bool records_ready;
    Text save;   // the latest that is still to be written
    Text solves; // likewise, all of them
    Message notice;
    bool closing;
};

static void tell(Store *store, Message notice) {
    if (!*notice.text)
        return;
    pthread_mutex_lock(&store->mutex);
    message_append(&store->notice, " ", notice.text);
    pthread_mutex_unlock(&store->mutex);
    store->wake();
}

static void complain_once(Store *store, const char *cause) {
    if (!store->has_complained)
        tell(store, message("The game cannot save (%s), but you can play on.", cause));
    store->has_complained = true;
}

static void load_records(Store *store, const Path *history) {
    ReadResult result = store->has_folder ? history_load(history, &store->records) : READ_OK;
    Message notice = {""};
    if (result != READ_OK)
        files_reject(history, result, &notice);
    tell(store, notice);
    pthread_mutex_lock(&store->mutex);
    store->records_ready = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
    store->wake();
}

// Solves that could not be written stay in `solves`, to be tried again with the next save.
static void write_solves(Store *store, const Path *history, Text *solves) {
    Message notice = {""};
    if (solves->length == 0 || !store->has_folder)
        return;
    if (history_append(history, solves, &notice)) {
        text_free(solves);
        tell(store, notice);
    } else {
        complain_once(store, *notice.text ? "the history file cannot be used" : strerror(errno));
    }
}

static void *store_thread(void *argument) {
    Store *store = argument;
    Path history = files_path(&store->folder, "history");
    load_records(store, &history);
    Text solves = {0};
    for (bool closing = false; !closing;) {
        pthread_mutex_lock(&store->mutex);
        while (!store->closing && store->save.length == 0 && store->solves.length == 0)
            pthread_cond_wait(&store->changed, &store->mutex);
        Text save = store->save;
        store->save = (Text){0};
        text_add_bytes(&solves, text_string(&store->solves), store->solves.length);
        text_free(&store->solves);
        closing = store->closing;
        pthread_mutex_unlock(&store->mutex);

        // In this order, a kill between the two can repeat the end of a game but not lose a solve.
        write_solves(store, &history, &solves);
        if (save.length > 0 && store->has_slot &&
            !files_replace(&store->folder, strrchr(store->slot.path.text, '/') + 1,
                           &(Bytes){save.data, save.length}, 1))
            complain_once(store, strerror(errno));
        text_free(&save);
    }
    text_free(&solves);
    return NULL;
}

Store *store_open(Save *session, void (*wake)(void)) {
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->wake = wake;
    store->slot.locks = -1;
    pthread_mutex_init(&store->mutex, NULL);
    pthread_cond_init(&store->changed, NULL);
    store->has_folder = files_find_folder(FOLDER_STATE, &store->folder);
    store->has_slot =
        store->has_folder && slot_claim(&store->slot, &store->folder, session, &store->notice);
    if (!store->has_slot)
        complain_once(store, store->has_folder ? strerror(errno) : "HOME is not set");
    if (pthread_create(&store->thread, NULL, store_thread, store) == 0)
        return store;
    slot_release(&store->slot);
    free(store);
    return NULL;
}

Message store_close(Store *store) {
    pthread_mutex_lock(&store->mutex);
    store->closing = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
    pthread_join(store->thread, NULL);
    Message notice = store->notice;
    slot_release(&store->slot);
    records_free(&store->records);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->mutex);
    free(store);
    return notice;
}

void store_save(Store *store, const Save *session, int64_t now) {
    Text save = {0};
    save_write(session, now, &save);
    if (save.failed)
        text_free(&save);
    pthread_mutex_lock(&store->mutex);
    text_free(&store->save);
    store->save = save;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

void store_record(Store *store, const Solve *solve) {
    pthread_mutex_lock(&store->mutex);
    solve_write(solve, &store->solves);
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

Records *store_records(Store *store, bool wait) {
    pthread_mutex_lock(&store->mutex);
    while (wait && !store->records_ready)
        pthread_cond_wait(&store->changed, &store->mutex);
    Records *records = store->records_ready ? &store->records : NULL;
    pthread_mutex_unlock(&store->mutex);
    return records;
}

Message store_notice(Store *store) {
    pthread_mutex_lock(&store->mutex);
    Message notice = store->notice;
    store->notice.text[0] = '\0';
    pthread_mutex_unlock(&store->mutex);
    return notice;
}

bool store_read_records(Records *records, Message *error) {
    Path folder;
    if (!files_find_folder(FOLDER_STATE, &folder))
        return fail(error, "there are no records: neither XDG_STATE_HOME nor HOME is set");
    Path history = files_path(&folder, "history");
    ReadResult result = history_load(&history, records);
    return result == READ_OK || fail(error, "%s, in %s", files_complaint(&history, result).text,
                                     text_quoted(folder.text).text);
}
