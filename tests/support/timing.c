#include "timing.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, compare);
    return samples[count / 2];
}

double peak_memory(const char *script) {
    struct rusage usage;
    pid_t child = fork();
    if (child == 0)
        _exit(execl("/bin/sh", "sh", "-c", script, (char *)NULL));
    wait4(child, NULL, 0, &usage);
    return (double)usage.ru_maxrss / 1024;
}
