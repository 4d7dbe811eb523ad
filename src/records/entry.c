#include "fifteen/records/entry.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool entry_is_solve(const Entry *entry) {
    return entry->kind == ENTRY_SOLVE;
}

bool entry_is_result(const Entry *entry) {
    return entry->kind == ENTRY_SOLVE || entry->kind == ENTRY_DNF;
}

Entry entry_copy(const Entry *entry) {
    Entry copy = *entry;
    copy.attempt = attempt_copy(&entry->attempt);
    copy.redoable = (Moves){0};
    moves_append(&copy.redoable, &entry->redoable);
    return copy;
}

void entry_free(Entry *entry) {
    attempt_free(&entry->attempt);
    moves_free(&entry->redoable);
}

void entries_add(Entries *entries, Entry entry) {
    APPEND(entries->items, entries->count, entries->capacity, entry);
}

void entries_add_all(Entries *entries, Entries *more) {
    for (int i = 0; i < more->count; i++)
        entries_add(entries, more->items[i]);
    free(more->items);
    *more = (Entries){0};
}

void entries_drop_first(Entries *entries, int count) {
    assert(count <= entries->count);
    if (count == 0)
        return;
    for (int i = 0; i < count; i++)
        entry_free(&entries->items[i]);
    entries->count -= count;
    memmove(entries->items, entries->items + count, (size_t)entries->count * sizeof(Entry));
}

void entries_free(Entries *entries) {
    entries_drop_first(entries, entries->count);
    free(entries->items);
    *entries = (Entries){0};
}
