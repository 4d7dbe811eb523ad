// A game with all that it needs around it: the clock, the files and the solver's thread. Every
// front end starts here.
#ifndef FIFTEEN_HOST_H
#define FIFTEEN_HOST_H

#include "fifteen/game/play.h"
#include "fifteen/store/store.h"

// How a front end ended.
typedef struct {
    bool failed;
    int signal;    // This signal ended the game. It is 0 if none did.
    Text farewell; // These lines are for standard error.
} Ending;

typedef struct {
    Play *play;
    Worker *worker;
    int64_t now; // This is the time that host_read_clock last found.
    Store *store;
    bool is_unsaved; // A front end sets this at each key.
    int saved_events;
    int64_t next_save;
} Host;

// `wake` is called, from other threads, when host_update has something to do. False if there is no
// thread to be had.
bool host_start(Host *host, void (*wake)(void));
// Saves, and adds to `farewell` any lines that the user must see.
void host_stop(Host *host, Text *farewell);

// Tells the game the time.
void host_read_clock(Host *host);
// Lets the game and the store get on.
Outcome host_update(Host *host);
// When host_update next needs to be called, or NEVER.
int64_t host_due(const Host *host);
// Saves now, and waits until that is done.
void host_save(Host *host);
// The same, and then waits until the game's records have all that is in the history.
void host_await_records(Host *host);

#endif
