#include "fifteen/records/entry.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool entry_is_solve(const Entry *entry) {
    return entry->kind == ENTRY_SOLVE || entry->kind == ENTRY_OLD_SOLVE;
}

bool entry_has_attempt(const Entry *entry) {
    return entry->kind <= ENTRY_SEEN;
}

void entries_add(Entries *entries, Entry entry) {
    APPEND(entries->items, entries->count, entries->capacity, entry);
}

void entries_drop_first(Entries *entries, int count) {
    assert(count <= entries->count);
    if (count == 0)
        return;
    for (int i = 0; i < count; i++)
        attempt_free(&entries->items[i].attempt);
    entries->count -= count;
    memmove(entries->items, entries->items + count, (size_t)entries->count * sizeof(Entry));
}

void entries_free(Entries *entries) {
    entries_drop_first(entries, entries->count);
    free(entries->items);
    *entries = (Entries){0};
}
