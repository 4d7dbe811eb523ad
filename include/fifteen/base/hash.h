// Hashes, which are the same on every machine and in every release because files depend on them,
// and a hash map.
#ifndef FIFTEEN_HASH_H
#define FIFTEEN_HASH_H

#include <stddef.h>
#include <stdint.h>

// Hashes the bytes, going on from an earlier hash or any other number.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count);

typedef struct {
    uint64_t key;
    int64_t value;
} HashSlot;

// From 64-bit keys to numbers other than 0. Start from {0}.
typedef struct {
    HashSlot *slots;
    size_t count;
    size_t capacity;
} HashMap;

// 0 if the key is not there.
int64_t hash_map_get(const HashMap *map, uint64_t key);
void hash_map_put(HashMap *map, uint64_t key, int64_t value);
void hash_map_free(HashMap *map);

#endif
