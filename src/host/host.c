#include "host.h"

#include "fifteen/base/clock.h"
#include "fifteen/game/play_aids.h"
#include "fifteen/store/table_file.h"

#include <pthread.h>
#include <signal.h>

bool host_start(Host *host, const Opening *opening, void (*wake)(void)) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    Play *play = &host->play;
    *play = (Play){.save = save_new(), .random = {clock_fresh_seed()}};
    signal(SIGXFSZ, SIG_IGN); // a file size limit is then a failed write like any other
    pthread_sigmask(SIG_BLOCK, &all, &before); // so that the threads never get a signal
    play->worker = worker_start((Solver){.load_large = table_file_load}, wake);
    host->store = play->worker ? store_open(&play->save, wake) : NULL;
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
    store_close(host->store, &host->play, farewell);
    worker_stop(host->play.worker);
    play_free(&host->play);
}

void host_read_clock(Host *host) {
    host->play.now = clock_now();
    host->play.date = clock_date();
}

int64_t host_update(Host *host) {
    // Another screen may have the solver while the board is hidden.
    int64_t due = host->play.is_hidden ? NEVER : play_update(&host->play);
    return min_int64(due, store_sync(host->store, &host->play));
}
