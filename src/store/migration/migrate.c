#include "fifteen/store/migrate.h"

#include "old_lines.h"
#include "old_standing.h"
#include "store/save_format.h"

#include "fifteen/base/hash.h"

#include <assert.h>
#include <string.h>

const char *const OLD_HISTORY_NAMES[OLD_HISTORIES] = {"history", "history-v2", "history-v3"};

// A saved game.

typedef struct {
    int version;
    int64_t date;
    Entries shelf; // The latest is first.
} OldSave;

// Before version 3 a game did not say when it began, so how long it has been left is not known.
static Game game_of(Entry *entry, int64_t date) {
    Game game = game_from_entry(entry);
    entry_free(entry);
    Attempt *attempt = &game.attempt;
    game.left_at = attempt->began + attempt_time(attempt);
    if (attempt->began == 0) {
        attempt->marks[MARK_TIME_LOST] =
            game_is_begun(&game) && game_is_puzzle(&game) && !game_is_won(&game);
        game.left_at = 1000 * date;
        attempt->began = game.left_at - attempt_time(attempt);
    }
    return game;
}

// Release 1.0 could save a won game and yet fail to add it to the history, so the win is made
// pending. If the history does have it, the two get the same id and it is taken once.
static void keep_first_win(const Entry *game, int64_t date, Save *save) {
    Entry solve = entry_copy(game);
    moves_free(&solve.redoable);
    old_win_as_solve(&solve);
    solve.date = date + 1;
    entries_add(&save->pending.entries, solve);
}

static bool read_old_line(Line *line, const char *name, void *context, Save *save) {
    OldSave *old = context;
    Entry entry = {0};
    if (strcmp(name, "pending") == 0) {
        bool is_read = old_entry_read(line, max_int(old->version, 2), &entry);
        entries_add(&save->pending.entries, entry);
        return is_read;
    }
    bool is_shelved = strcmp(name, "shelf") == 0;
    if (!(is_shelved || strcmp(name, "game") == 0) || !old_game_read(line, old->version, &entry)) {
        entry_free(&entry);
        return false;
    }
    if (is_shelved) {
        entries_add(&old->shelf, entry);
        return true;
    }
    Entry copy = entry_copy(&entry);
    save->game = game_of(&copy, old->date);
    if (old->version == 1 && game_is_won(&save->game))
        keep_first_win(&entry, old->date, save);
    entry_free(&entry);
    return true;
}

static void bring_up_to_date(OldSave *old, const Settings *chosen, Save *save) {
    old_standings_keep(&save->pending.entries);
    for (int i = old->shelf.count - 1; i >= 0; i--) {
        Game game = game_of(&old->shelf.items[i], old->date);
        save_shelve(save, &game);
    }
    for (Setting setting = 0; old->version < 3 && setting < SETTINGS; setting++)
        if (chosen->values[setting] != UNKNOWN)
            save->pending.settings.values[setting] = UNKNOWN;
}

ReadResult migrate_save(const Text *text, int64_t date, const Settings *chosen, Save *save) {
    Line line = line_open(text);
    OldSave old = {.date = date};
    ReadResult result = READ_DAMAGED;
    if (line_next(&line) && line_header(&line, "fifteen game ", &old.version) == READ_OLDER)
        result = save_read_lines(&line, read_old_line, &old, save);
    if (result == READ_OK)
        bring_up_to_date(&old, chosen, save);
    entries_free(&old.shelf);
    line_close(&line);
    return result;
}

// Histories.

// Two lines of version 1 that are alike are still two solves, so the second gets another id.
static void make_id_unique(HashMap *ids, Entry *entry) {
    if (hash_map_get(ids, entry->id))
        entry->id += ids->count;
    hash_map_put(ids, entry->id, true);
}

static void read_entries(Line *line, int version, Entries *entries, int *unreadable) {
    HashMap ids = {0};
    while (line_next(line)) {
        bool is_empty = line->rest && !*line->rest;
        Entry entry;
        if (!old_entry_read(line, version, &entry)) {
            entry_free(&entry);
            if (!is_empty)
                *unreadable += 1;
            continue;
        }
        if (version == 1)
            make_id_unique(&ids, &entry);
        entries_add(entries, entry);
    }
    hash_map_free(&ids);
}

ReadResult migrate_add_history(OldHistories *histories, const Text *text) {
    assert(histories->count < OLD_HISTORIES);
    Line line = line_open(text);
    int version = 0;
    ReadResult result =
        line_next(&line) ? line_header(&line, "fifteen history ", &version) : READ_OLDER;
    if (result == READ_OLDER) {
        read_entries(&line, version, &histories->entries[histories->count], &histories->unreadable);
        histories->count++;
    }
    line_close(&line);
    if (result == READ_OK)
        return READ_NEWER;
    return result == READ_OLDER ? READ_OK : result;
}

// The history whose next entry is the earliest, or UNKNOWN if all have ended.
static int earliest(const OldHistories *histories, const int next[OLD_HISTORIES]) {
    int first = UNKNOWN;
    for (int i = 0; i < histories->count; i++) {
        if (next[i] == histories->entries[i].count)
            continue;
        int64_t date = histories->entries[i].items[next[i]].date;
        if (first == UNKNOWN || date < histories->entries[first].items[next[first]].date)
            first = i;
    }
    return first;
}

Entries migrate_histories(OldHistories *histories) {
    Entries merged = {0};
    HashMap ids = {0};
    int next[OLD_HISTORIES] = {0};
    for (int i = earliest(histories, next); i != UNKNOWN; i = earliest(histories, next)) {
        Entry *entry = &histories->entries[i].items[next[i]];
        next[i]++;
        if (hash_map_get(&ids, entry->id)) {
            entry_free(entry);
            continue;
        }
        hash_map_put(&ids, entry->id, true);
        entries_add(&merged, *entry);
    }
    for (int i = 0; i < histories->count; i++) {
        histories->entries[i].count = 0;
        entries_free(&histories->entries[i]);
    }
    histories->count = 0;
    hash_map_free(&ids);
    old_standings_keep(&merged);
    return merged;
}
