#include "fifteen/base/task.h"

#include <signal.h>
#include <stddef.h>

static void *run(void *argument) {
    Task *task = argument;
    task->work(task->context);
    task->is_done = true;
    task->wake();
    return NULL;
}

void task_start(Task *task, void (*work)(void *context), void *context, void (*wake)(void)) {
    task->work = work;
    task->context = context;
    task->wake = wake;
    task->is_started = true;
    task->is_done = false;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    task->has_thread = pthread_create(&task->thread, NULL, run, task) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!task->has_thread)
        run(task);
}

bool task_finish(Task *task, bool wait) {
    if (!task->is_started || !(wait || task->is_done))
        return false;
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    task->is_started = false;
    return true;
}
