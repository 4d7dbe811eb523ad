#include "fifteen/base/hash.h"

#include "fifteen/base/memory.h"
#include "fifteen/base/random.h"

#include <stdlib.h>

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
    if (slot->value == 0)
        map->count++;
    *slot = (HashSlot){key, value};
}

void hash_map_free(HashMap *map) {
    free(map->slots);
    *map = (HashMap){0};
}
