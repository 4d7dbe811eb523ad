// Pseudo-random numbers that are the same on every machine and in every release, because seeds
// depend on them.
#ifndef FIFTEEN_RANDOM_H
#define FIFTEEN_RANDOM_H

#include <stdint.h>

// Start from {seed}.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
// Uniform over 0 to limit - 1.
int random_below(Random *random, int limit);
// A number to seed a scramble with.
uint64_t random_seed(Random *random);

#endif
