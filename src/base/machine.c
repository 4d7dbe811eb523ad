#include "fifteen/base/machine.h"

#include "fifteen/base/numbers.h"

#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// The cores' worth of time that a Linux container allows, or 0 if it sets no limit.
static int64_t container_cores(void) {
    char line[128] = "";
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "r");
    if (!file)
        return 0;
    bool is_read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    // The container may use `quota` of processor time in each `period`.
    char *rest;
    int64_t quota = strtoll(line, &rest, 10);
    int64_t period = strtoll(rest, NULL, 10);
    return is_read && quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}

int machine_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    int64_t limit = container_cores();
    return (int)max_int64(limit > 0 ? min_int64(cores, limit) : cores, 1);
}

void *machine_allocate_huge(size_t bytes) {
    enum { HUGE_PAGE = 2 << 20, WORTHWHILE = 16 * HUGE_PAGE };
    if (bytes < WORTHWHILE)
        return malloc(bytes);
    void *block;
    if (posix_memalign(&block, HUGE_PAGE, bytes) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}
