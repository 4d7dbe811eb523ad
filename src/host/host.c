#include "host.h"

#include "fifteen/base/clock.h"
#include "fifteen/game/play_aids.h"
#include "fifteen/store/table_file.h"

#include <pthread.h>
#include <signal.h>

enum { SAVE_INTERVAL = 500 }; // milliseconds

bool host_start(Host *host, const Opening *opening, void (*wake)(void)) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    *host = (Host){.is_unsaved = true};
    Play *play = &host->play;
    *play = (Play){.save = save_new(), .random = {clock_fresh_seed()}};
    signal(SIGXFSZ, SIG_IGN); // a file size limit is then a failed write like any other
    pthread_sigmask(SIG_BLOCK, &all, &before); // so that the threads never get a signal
    play->worker = worker_start((Solver){.load_large = table_file_load}, wake);
    host->store = play->worker ? store_open(&play->save, &play->settings, wake) : NULL;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!host->store) {
        if (play->worker)
            worker_stop(play->worker);
        play_free(play);
        return false;
    }
    host_read_clock(host);
    play_open(play, opening);
    return true;
}

void host_stop(Host *host, Text *farewell) {
    worker_drop_question(host->play.worker);
    host_save(host);
    store_close(host->store, &host->play.save.pending.entries, farewell);
    worker_stop(host->play.worker);
    play_free(&host->play);
}

void host_read_clock(Host *host) {
    host->play.now = clock_now();
    host->play.date = clock_date();
}

static void begin_save(Host *host) {
    const Save *save = &host->play.save;
    store_begin_save(host->store, save, host->play.now);
    host->is_unsaved = false;
    host->saved_events = save->game.attempt.count;
    host->next_save = host->play.now + SAVE_INTERVAL;
}

// What has reached its own file leaves the save, which must then be written again.
static void end_save(Host *host, bool wait) {
    host->is_unsaved |= store_end_save(host->store, &host->play.save.pending, wait);
}

// A new entry is saved at once. Any other change, and a running clock, wait for their turn.
int64_t host_update(Host *host) {
    const Save *save = &host->play.save;
    // Another screen may have the solver while the board is hidden.
    int64_t due = host->play.is_hidden ? NEVER : play_update(&host->play);
    end_save(host, false);
    host->play.records = store_records(host->store, false);
    host->is_unsaved |= save->game.running || save->game.attempt.count != host->saved_events;
    bool is_due = store_has_new_entries(host->store, &save->pending.entries) ||
                  (host->is_unsaved && host->play.now >= host->next_save);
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
    host->play.records = store_records(host->store, true);
}
