#include "host.h"

#include "fifteen/base/clock.h"
#include "fifteen/store/table_file.h"

#include <pthread.h>
#include <signal.h>

enum { SAVE_INTERVAL = 500 }; // milliseconds

bool host_start(Host *host, const Opening *opening, void (*wake)(void)) {
    Save save = save_new();
    Settings settings;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN); // a file size limit is then a failed write like any other
    pthread_sigmask(SIG_BLOCK, &all, &before); // so that the threads never get a signal
    *host = (Host){.worker = worker_start((Solver){.load_large = table_file_load}, wake),
                   .is_unsaved = true};
    host->store = host->worker ? store_open(&save, &settings, wake) : NULL;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!host->store) {
        if (host->worker)
            worker_stop(host->worker);
        save_free(&save);
        return false;
    }
    host->play = play_new(save, settings, host->worker, clock_fresh_seed());
    host_read_clock(host);
    play_open(host->play, opening);
    return true;
}

void host_stop(Host *host, Text *farewell) {
    worker_drop_question(host->worker);
    host_save(host);
    store_close(host->store, &play_pending(host->play)->entries, farewell);
    worker_stop(host->worker);
    play_free(host->play);
}

void host_read_clock(Host *host) {
    host->now = clock_now();
    play_set_time(host->play, host->now, clock_date());
}

static void begin_save(Host *host) {
    const Save *save = play_save(host->play);
    store_begin_save(host->store, save, host->now);
    host->is_unsaved = false;
    host->saved_events = save->game.attempt.count;
    host->next_save = host->now + SAVE_INTERVAL;
}

// What has reached its own file leaves the save, which must then be written again.
static void end_save(Host *host, bool wait) {
    host->is_unsaved |= store_end_save(host->store, play_pending(host->play), wait);
}

// A new entry is saved at once. Any other change, and a running clock, wait for their turn.
int64_t host_update(Host *host) {
    const Save *save = play_save(host->play);
    int64_t due = play_update(host->play);
    end_save(host, false);
    play_set_records(host->play, store_records(host->store, false));
    host->is_unsaved |= save->game.running || save->game.attempt.count != host->saved_events;
    bool is_due = store_has_new_entries(host->store, &save->pending.entries) ||
                  (host->is_unsaved && host->now >= host->next_save);
    if (is_due && !store_is_saving(host->store))
        begin_save(host);
    return host->is_unsaved && !store_is_saving(host->store) ? min_int64(due, host->next_save)
                                                             : due;
}

void host_save(Host *host) {
    end_save(host, true);
    do {
        begin_save(host);
        end_save(host, true);
    } while (host->is_unsaved);
}

void host_await_records(Host *host) {
    store_records(host->store, true);
    host_save(host);
    play_set_records(host->play, store_records(host->store, true));
}
