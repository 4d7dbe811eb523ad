// Hashing, and a set of hashes.
#ifndef FIFTEEN_HASH_H
#define FIFTEEN_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Hashes the bytes, going on from an earlier hash or any other number. The result is the same on
// every machine and in every release, because files refer to it.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count);

// Start from {0}.
typedef struct {
    uint64_t *slots;
    size_t count;
    size_t capacity;
} HashSet;

bool hash_set_has(const HashSet *set, uint64_t hash);
void hash_set_add(HashSet *set, uint64_t hash);
void hash_set_free(HashSet *set);

#endif
