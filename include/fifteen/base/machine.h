// What the computer has to offer this process.
#ifndef FIFTEEN_MACHINE_H
#define FIFTEEN_MACHINE_H

#include <stddef.h>

// The cores that it may run on, within any limit set by taskset or a container. At least 1.
int machine_cores(void);
// Like malloc, but in huge pages where the system has them, which makes random access to a large
// block about twice as fast. Release it with free.
void *machine_allocate_huge(size_t bytes);

#endif
