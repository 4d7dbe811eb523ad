#include "fifteen/base/parallel.h"

#include "fifteen/base/numbers.h"
#include "fifteen/base/thread.h"

#include <stdatomic.h>

typedef struct {
    void (*task)(void *context, int index);
    void *context;
    int count;
    atomic_int taken;
} Tasks;

static void *take_tasks(void *argument) {
    Tasks *tasks = argument;
    for (;;) {
        int index = atomic_fetch_add(&tasks->taken, 1);
        if (index >= tasks->count)
            break;
        tasks->task(tasks->context, index);
    }
    return NULL;
}

void parallel_for(int count, int threads, void (*task)(void *context, int index), void *context) {
    Tasks tasks = {task, context, count, 0};
    pthread_t helpers[THREADS_MAX];
    int started = 0;
    while (started < min_int(min_int(threads, THREADS_MAX), count) - 1 &&
           thread_start(&helpers[started], take_tasks, &tasks))
        started++;
    take_tasks(&tasks);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}
