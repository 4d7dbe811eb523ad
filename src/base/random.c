#include "fifteen/base/random.h"

#include "fifteen/base/memory.h"

#include <stdlib.h>

// SplitMix64, by Steele, Lea and Flood.
uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

int random_below(Random *random, int limit) {
    return (int)(random_next(random) % (uint64_t)limit); // the bias is below 2^-33
}

// Fifteen digits are as many as a spreadsheet keeps.
uint64_t random_seed(Random *random) {
    return random_next(random) % UINT64_C(1000000000000000);
}

// FNV-1a, and then one step of the random generator to stir the low bits.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return random_next(&(Random){hash});
}

// Open addressing with linear probing. An empty slot is 0, so the hash 0 is stored as 1.
static uint64_t *slot_for(const HashSet *set, uint64_t hash) {
    size_t index = (size_t)random_next(&(Random){hash}) & (set->capacity - 1);
    while (set->slots[index] != 0 && set->slots[index] != hash)
        index = (index + 1) & (set->capacity - 1);
    return &set->slots[index];
}

bool hash_set_has(const HashSet *set, uint64_t hash) {
    return set->count > 0 && *slot_for(set, hash + !hash) != 0;
}

static void grow(HashSet *set) {
    HashSet larger = {.count = set->count, .capacity = set->capacity > 0 ? 2 * set->capacity : 64};
    larger.slots = memory_allocate(larger.capacity, sizeof *larger.slots);
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i] != 0)
            *slot_for(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
}

void hash_set_add(HashSet *set, uint64_t hash) {
    if (2 * set->count >= set->capacity)
        grow(set);
    uint64_t *slot = slot_for(set, hash + !hash);
    set->count += *slot == 0;
    *slot = hash + !hash;
}

void hash_set_free(HashSet *set) {
    free(set->slots);
    *set = (HashSet){0};
}
