#include "loader.h"

#include "history.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Loader {
    History history; // the thread's
    bool has_folder;
    void (*wake)(void);
    pthread_t thread;
    atomic_bool is_stopping;
    Records records; // the thread's during the first reading

    pthread_mutex_t mutex; // for all below
    pthread_cond_t changed;
    unsigned asked; // readings
    unsigned done;
    Entries fresh;
    int unreadable;
    Message notice;
};

static bool add_to_records(void *context, Entry entry) {
    Loader *loader = context;
    records_add(&loader->records, entry);
    return !loader->is_stopping;
}

static bool add_to_fresh(void *context, Entry entry) {
    Loader *loader = context;
    pthread_mutex_lock(&loader->mutex);
    entries_add(&loader->fresh, entry);
    pthread_mutex_unlock(&loader->mutex);
    loader->wake();
    return true;
}

// A damaged file is set aside, and a new one may then appear in its place.
static Message read_all(Loader *loader) {
    History *history = &loader->history;
    Message notices = {""};
    history_read_new(history, add_to_records, loader);
    records_settle(&loader->records);
    for (int i = 0; i < HISTORY_FILES; i++) {
        Path path = history_path(&history->folder, i);
        Message notice;
        if (history->results[i] == READ_OK)
            continue;
        errno = history->causes[i];
        if (files_reject(&path, history->results[i], &notice)) {
            history->results[i] = READ_OK;
            history->cursors[i] = (HistoryCursor){0};
        }
        message_append(&notices, " ", notice.text);
    }
    return notices;
}

static void *loader_thread(void *argument) {
    Loader *loader = argument;
    Message notice = loader->has_folder ? read_all(loader) : NO_MESSAGE;
    pthread_mutex_lock(&loader->mutex);
    loader->notice = notice;
    for (unsigned reading = 1; !loader->is_stopping;) {
        loader->done = reading;
        loader->unreadable = history_unreadable(&loader->history);
        pthread_cond_broadcast(&loader->changed);
        if (reading == 1)
            loader->wake();
        while (loader->asked == reading && !loader->is_stopping)
            pthread_cond_wait(&loader->changed, &loader->mutex);
        reading = loader->asked;
        pthread_mutex_unlock(&loader->mutex);
        if (loader->has_folder && !loader->is_stopping)
            history_read_new(&loader->history, add_to_fresh, loader);
        pthread_mutex_lock(&loader->mutex);
    }
    pthread_mutex_unlock(&loader->mutex);
    return NULL;
}

Loader *loader_start(const Path *folder, void (*wake)(void)) {
    Loader *loader = calloc(1, sizeof *loader);
    if (!loader)
        return NULL;
    if (folder)
        loader->history.folder = *folder;
    loader->has_folder = folder;
    loader->wake = wake;
    loader->asked = 1;
    pthread_mutex_init(&loader->mutex, NULL);
    pthread_cond_init(&loader->changed, NULL);
    if (pthread_create(&loader->thread, NULL, loader_thread, loader) == 0)
        return loader;
    free(loader);
    return NULL;
}

void loader_stop(Loader *loader) {
    loader->is_stopping = true;
    loader_refresh(loader);
    pthread_join(loader->thread, NULL);
    history_free(&loader->history);
    records_free(&loader->records);
    entries_free(&loader->fresh);
    pthread_cond_destroy(&loader->changed);
    pthread_mutex_destroy(&loader->mutex);
    free(loader);
}

void loader_refresh(Loader *loader) {
    pthread_mutex_lock(&loader->mutex);
    loader->asked++;
    pthread_cond_broadcast(&loader->changed);
    pthread_mutex_unlock(&loader->mutex);
}

Records *loader_take(Loader *loader, bool wait, Message *notice) {
    pthread_mutex_lock(&loader->mutex);
    while (wait && loader->done != loader->asked)
        pthread_cond_wait(&loader->changed, &loader->mutex);
    Records *records = loader->done > 0 ? &loader->records : NULL;
    if (records) {
        for (int i = 0; i < loader->fresh.count; i++)
            records_add(records, loader->fresh.items[i]);
        loader->fresh.count = 0;
        records_settle(records);
        records->unreadable = loader->unreadable;
    }
    if (*loader->notice.text)
        message_append(notice, " ", loader->notice.text);
    loader->notice = NO_MESSAGE;
    pthread_mutex_unlock(&loader->mutex);
    return records;
}
