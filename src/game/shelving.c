#include "shelving.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    const Entry *entry;
} Listed;

// The games on the shelf, the earliest first.
typedef struct {
    Listed *items;
    int count;
    int capacity;
} Listing;

static bool is_pending_take(const Entries *pending, uint64_t id) {
    for (int i = 0; i < pending->count; i++)
        if (pending->items[i].kind == ENTRY_TAKEN && pending->items[i].target == id)
            return true;
    return false;
}

// What is still on its way to the history counts too.
static Listing listing_of(const Shelving *shelving) {
    const Records *records = shelving->journal->records;
    const Entries *pending = shelving->journal->pending;
    Listing listing = {0};
    for (int i = 0; i < records->shelf.entries.count; i++) {
        const Entry *entry = &records->shelf.entries.items[i];
        if (entry->id != SHELF_GAP_ID && !is_pending_take(pending, entry->id))
            APPEND(listing.items, listing.count, listing.capacity, (Listed){entry});
    }
    for (int i = 0; i < pending->count; i++) {
        const Entry *entry = &pending->items[i];
        bool is_new = entry->kind == ENTRY_SHELVED && !records_has_entry(records, entry->id);
        if (is_new && !is_pending_take(pending, entry->id))
            APPEND(listing.items, listing.count, listing.capacity, (Listed){entry});
    }
    return listing;
}

static int index_of(const Listing *listing, uint64_t id) {
    for (int i = 0; i < listing->count; i++)
        if (listing->items[i].entry->id == id)
            return i;
    return UNKNOWN;
}

void shelving_free(Shelving *shelving) {
    hash_map_free(&shelving->left_at);
}

bool shelving_put(Shelving *shelving, Game *game, Moment moment) {
    bool is_kept = game_is_worth_keeping(game);
    if (is_kept) {
        game_pause(game, moment.awake);
        uint64_t id = journal_add(shelving->journal, game_as_entry(game));
        hash_map_put(&shelving->left_at, id, 1 + moment.steady);
    }
    game_free(game);
    return is_kept;
}

int shelving_count(const Shelving *shelving) {
    const Records *records = shelving->journal->records;
    // Every frame asks, so the usual case must not list the whole shelf.
    if (shelving->journal->pending->count == 0)
        return records->shelf.count;
    Listing listing = listing_of(shelving);
    free(listing.items);
    return listing.count;
}

uint64_t shelving_latest(const Shelving *shelving) {
    Listing listing = listing_of(shelving);
    uint64_t id = listing.count > 0 ? listing.items[listing.count - 1].entry->id : 0;
    free(listing.items);
    return id;
}

// Games come back latest first. After the earliest come those that were set aside on the way.
uint64_t shelving_next(const Shelving *shelving) {
    if (shelving->next_id == 0)
        return shelving_latest(shelving);
    Listing listing = listing_of(shelving);
    int index = max_int(index_of(&listing, shelving->next_id), 0);
    uint64_t id = listing.count > 0 ? listing.items[index].entry->id : 0;
    free(listing.items);
    return id;
}

uint64_t shelving_find(const Shelving *shelving, const Puzzle *puzzle) {
    Listing listing = listing_of(shelving);
    uint64_t id = 0;
    for (int i = 0; i < listing.count; i++) {
        const Puzzle *other = &listing.items[i].entry->attempt.puzzle;
        if (other->origin == puzzle->origin && puzzle_same_boards(other, puzzle))
            id = listing.items[i].entry->id;
    }
    free(listing.items);
    return id;
}

// Within a run the steady clock says how long a game was left, so a step of the date changes
// nothing.
Game shelving_take(Shelving *shelving, uint64_t id, Moment moment) {
    Listing listing = listing_of(shelving);
    int index = index_of(&listing, id);
    assert(listing.items && index != UNKNOWN);
    Game game = game_from_entry(listing.items[index].entry);
    shelving->next_id = index > 0 ? listing.items[index - 1].entry->id : id;
    free(listing.items);
    journal_add_edit(shelving->journal, (Edit){ENTRY_TAKEN, id});
    int64_t left_at = hash_map_get(&shelving->left_at, id) - 1;
    game_take_up(&game, moment,
                 left_at >= 0 ? moment.steady - left_at : moment.date - game.left_at);
    return game;
}
