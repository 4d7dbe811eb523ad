#include "host.h"

#include "fifteen/base/clock.h"
#include "fifteen/store/table_file.h"

#include <signal.h>

enum { SAVE_INTERVAL = 500 }; // milliseconds

static Moment read_clocks(void) {
    return (Moment){clock_now(), clock_steady(), clock_date()};
}

static void await_records(void *host) {
    host_await_records(host);
}

bool host_start(Host *host, void (*wake)(void)) {
    signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then a failed write like any other.
    *host = (Host){.worker = worker_start((Solver){.load_large = table_file_load}, wake),
                   .is_unsaved = true};
    if (!host->worker)
        return false;
    Save save = save_new();
    Settings settings;
    host->store = store_open(&save, &settings, wake);
    Moment moment = read_clocks();
    host->now = moment.awake;
    host->play = play_new(save, settings,
                          (Hosting){host->worker, clock_fresh_seed(), await_records, host}, moment);
    return true;
}

void host_read_clock(Host *host) {
    Moment moment = read_clocks();
    host->now = moment.awake;
    play_set_time(host->play, moment);
}

static void begin_save(Host *host) {
    Save save = play_save(host->play);
    store_begin_save(host->store, &save, host->now);
    host->is_unsaved = false;
    host->saved_events = save.game.attempt.count;
    host->next_save = host->now + SAVE_INTERVAL;
}

// What has reached its own file leaves the save, which must then be written again.
static void end_save(Host *host, bool wait) {
    host->is_unsaved |= store_end_save(host->store, play_pending(host->play), wait);
}

// A new entry is saved at once. Any other change, and a running clock, wait for their turn.
Outcome host_update(Host *host) {
    Outcome outcome = play_update(host->play);
    end_save(host, false);
    play_set_records(host->play, store_records(host->store, false));
    Save save = play_save(host->play);
    if (save.game.running || save.game.attempt.count != host->saved_events)
        host->is_unsaved = true;
    bool is_due = store_has_new_entries(host->store, &save.pending.entries) ||
                  (host->is_unsaved && host->now >= host->next_save);
    if (is_due && !store_is_saving(host->store))
        begin_save(host);
    return outcome;
}

int64_t host_due(const Host *host) {
    bool awaits_save = host->is_unsaved && !store_is_saving(host->store);
    return min_int64(play_due(host->play), awaits_save ? host->next_save : NEVER);
}

static void save_everything(Host *host) {
    end_save(host, true);
    do {
        begin_save(host);
        end_save(host, true);
    } while (host->is_unsaved);
}

void host_save(Host *host) {
    save_everything(host);
    play_set_records(host->play, store_records(host->store, false));
}

void host_await_records(Host *host) {
    store_records(host->store, true);
    host_save(host);
}

void host_stop(Host *host, Text *farewell) {
    worker_drop_question(host->worker);
    store_cancel_loading(host->store);
    save_everything(host);
    store_close(host->store, &play_pending(host->play)->entries, farewell);
    worker_stop(host->worker);
    play_free(host->play);
}
