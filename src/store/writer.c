#include "writer.h"

#include "history.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef enum { WRITER_IDLE, WRITER_BUSY, WRITER_FINISHED, WRITER_STOPPING } WriterState;

struct Writer {
    const Path *folder;
    const Slot *slot;
    void (*wake)(void);
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    WriterState state; // under the mutex; all below belongs to the thread while it is busy
    Text entries;
    Text save;
    WriteReport report;
};

// In this order, a kill between the two can repeat the end of a game but not lose a solve.
static void write_batch(Writer *writer) {
    WriteReport report = {0};
    report.are_entries_written = writer->entries.length == 0 ||
                                 history_append(writer->folder, &writer->entries, &report.notice);
    if (!report.are_entries_written)
        report.cause = message("%s", *report.notice.text ? "the history file cannot be used"
                                                         : strerror(errno));
    report.is_save_written =
        writer->slot && slot_write(writer->slot, writer->folder, &writer->save);
    if (writer->slot && !report.is_save_written)
        report.cause = message("%s", strerror(errno));
    writer->report = report;
    text_free(&writer->entries);
    text_free(&writer->save);
}

static void set_state(Writer *writer, WriterState state) {
    pthread_mutex_lock(&writer->mutex);
    writer->state = state;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
}

static void *writer_thread(void *argument) {
    Writer *writer = argument;
    for (;;) {
        pthread_mutex_lock(&writer->mutex);
        while (writer->state == WRITER_IDLE || writer->state == WRITER_FINISHED)
            pthread_cond_wait(&writer->changed, &writer->mutex);
        bool is_stopping = writer->state == WRITER_STOPPING;
        pthread_mutex_unlock(&writer->mutex);
        if (is_stopping)
            return NULL;
        write_batch(writer);
        set_state(writer, WRITER_FINISHED);
        writer->wake();
    }
}

Writer *writer_start(const Path *folder, const Slot *slot, void (*wake)(void)) {
    Writer *writer = malloc(sizeof *writer);
    if (!writer)
        return NULL;
    *writer = (Writer){.folder = folder, .slot = slot, .wake = wake};
    pthread_mutex_init(&writer->mutex, NULL);
    pthread_cond_init(&writer->changed, NULL);
    if (pthread_create(&writer->thread, NULL, writer_thread, writer) == 0)
        return writer;
    free(writer);
    return NULL;
}

void writer_stop(Writer *writer) {
    set_state(writer, WRITER_STOPPING);
    pthread_join(writer->thread, NULL);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->mutex);
    free(writer);
}

void writer_submit(Writer *writer, Text entries, Text save) {
    writer->entries = entries;
    writer->save = save;
    set_state(writer, WRITER_BUSY);
}

bool writer_take_report(Writer *writer, bool wait, WriteReport *report) {
    pthread_mutex_lock(&writer->mutex);
    while (wait && writer->state == WRITER_BUSY)
        pthread_cond_wait(&writer->changed, &writer->mutex);
    bool is_finished = writer->state == WRITER_FINISHED;
    if (is_finished) {
        *report = writer->report;
        writer->state = WRITER_IDLE;
    }
    pthread_mutex_unlock(&writer->mutex);
    return is_finished;
}
