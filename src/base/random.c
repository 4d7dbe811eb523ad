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

// Open addressing with linear probing. An empty slot has the value 0.
static HashSlot *slot_for(const HashMap *map, uint64_t key) {
    size_t index = (size_t)random_next(&(Random){key}) & (map->capacity - 1);
    while (map->slots[index].value != 0 && map->slots[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return &map->slots[index];
}

int64_t hash_map_get(const HashMap *map, uint64_t key) {
    return map->count > 0 ? slot_for(map, key)->value : 0;
}

static void grow(HashMap *map) {
    HashMap larger = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : 64};
    larger.slots = memory_allocate(larger.capacity, sizeof *larger.slots);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].value != 0)
            *slot_for(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
}

void hash_map_put(HashMap *map, uint64_t key, int64_t value) {
    if (2 * map->count >= map->capacity)
        grow(map);
    HashSlot *slot = slot_for(map, key);
    map->count += slot->value == 0;
    *slot = (HashSlot){key, value};
}

void hash_map_free(HashMap *map) {
    free(map->slots);
    *map = (HashMap){0};
}
