// The one way to start a thread.
#ifndef FIFTEEN_THREAD_H
#define FIFTEEN_THREAD_H

#include <pthread.h>
#include <stdbool.h>

// Some systems give a thread only 128 KB, which the solver nearly fills.
enum { THREAD_STACK_BYTES = 1 << 20 };

// The thread has a stack of that size, and never gets a signal. False if there is none to be had.
bool thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);

#endif
