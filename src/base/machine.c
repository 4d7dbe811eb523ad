#include "fifteen/base/machine.h"

#include "fifteen/base/numbers.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Reads up to two numbers after `label` at the start of a line, as Linux reports its limits. A
// number that is missing, or is the word "max", is 0.
static void read_limit(const char *path, const char *label, int64_t numbers[2]) {
    numbers[0] = numbers[1] = 0;
    FILE *file = fopen(path, "r");
    if (!file)
        return;
    for (char line[128]; fgets(line, sizeof line, file);)
        if (strncmp(line, label, strlen(label)) == 0) {
            char *rest;
            numbers[0] = strtoll(line + strlen(label), &rest, 10);
            numbers[1] = strtoll(rest, NULL, 10);
        }
    fclose(file);
}

int machine_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    int64_t quota[2]; // so much processor time in each period
    read_limit("/sys/fs/cgroup/cpu.max", "", quota);
    if (quota[0] > 0 && quota[1] > 0)
        cores = min_int64(cores, (quota[0] + quota[1] - 1) / quota[1]);
    return (int)max_int64(cores, 1);
}

uint64_t machine_spare_memory(void) {
    int64_t kilobytes[2];
    int64_t container[2];
    read_limit("/proc/meminfo", "MemAvailable:", kilobytes);
    read_limit("/sys/fs/cgroup/memory.max", "", container);
    int64_t spare = kilobytes[0] > 0 ? kilobytes[0] * 1024
                                     : (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2;
    return (uint64_t)max_int64(container[0] > 0 ? min_int64(spare, container[0]) : spare, 0);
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
