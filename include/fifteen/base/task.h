// One piece of work on a thread of its own. Whatever it works on is its alone until it is finished.
#ifndef FIFTEEN_TASK_H
#define FIFTEEN_TASK_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

// Start from {0}.
typedef struct {
    void (*work)(void *context);
    void *context;
    void (*wake)(void);
    pthread_t thread;
    bool has_thread;
    bool is_started; // This holds until the task is finished.
    atomic_bool is_done;
} Task;

// `wake` is called, from the thread, when the work is done. With no thread to be had, the work is
// done at once. The thread gets no signals.
void task_start(Task *task, void (*work)(void *context), void *context, void (*wake)(void));
// Finishes a task whose work is done or, with `wait`, once it is. False if there is none to finish.
bool task_finish(Task *task, bool wait);

#endif
