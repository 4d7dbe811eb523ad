#include "fifteen/base/task.h"

#include "fifteen/base/thread.h"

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
    task->has_thread = thread_start(&task->thread, run, task);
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
