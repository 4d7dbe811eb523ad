#include "move_forms.h"

// Directions.

// Whether each number beside a direction is the length, at either end, or counts the rows or the
// moves. Bare numbers do that only if the first comes before any move.
static bool has_only_counts(const Items *items) {
    int next_index = UNKNOWN;
    int moves = 0;
    for (int i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        if (item_is_direction(item)) {
            moves++;
            continue;
        }
        bool is_by_direction = (i > 0 && item_is_direction(item - 1)) ||
                               (i + 1 < items->count && item_is_direction(item + 1));
        bool is_apart = item->kind == ITEM_LONE_NUMBER || item->kind == ITEM_FIGURE ||
                        item->kind == ITEM_LISTED;
        if (is_apart || (item->kind == ITEM_INDEX && !is_by_direction))
            continue;
        bool is_length = item->value == items->directions && (moves == 0 || moves == item->value);
        bool is_index = next_index == UNKNOWN ? item->value <= 1 : item->value == next_index;
        bool may_start = next_index != UNKNOWN || moves == 0 || item->kind != ITEM_NUMBER;
        if (!is_length && !(may_start && (is_index || item->value == moves + 1)))
            return false;
        next_index = item->value + 1;
    }
    return true;
}

static bool play_directions(const Items *items, Mover *mover) {
    if (items->directions == 0 || !has_only_counts(items))
        return false;
    for (const Item *item = items->items; item < items->items + items->count; item++)
        if (item_is_direction(item))
            mover_go(mover, item);
    return true;
}

static bool play_counts_in_front(const Items *items, Mover *mover) {
    int times = 1;
    for (const Item *item = items->items; item < items->items + items->count; item++) {
        if (item_is_direction(item)) {
            for (; times > 0; times--)
                mover_go(mover, item);
            times = 1;
        } else if (item->kind == ITEM_NUMBER) {
            if (times != 1 || item->value < 1 || item->value >= SIDE_MAX)
                return false;
            times = item->value;
        }
    }
    return items->directions > 0 && times == 1;
}

// A number in brackets is a count too, as in "right (2)", unless it is the length.
static bool play_counts_behind(const Items *items, Mover *mover) {
    for (int i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        bool follows_move = i > 0 && item_is_direction(item - 1);
        bool is_length = i + 1 == items->count && item->value == items->directions;
        bool is_lone_count = item->kind == ITEM_LONE_NUMBER && follows_move && !is_length;
        if (item_is_direction(item)) {
            mover_go(mover, item);
        } else if (item->kind == ITEM_NUMBER || is_lone_count) {
            if (!follows_move || item->value < 1 || item->value >= SIDE_MAX)
                return false;
            for (int times = 1; times < item->value; times++)
                mover_go(mover, item - 1);
        }
    }
    return items->directions > 0;
}

// Tiles.

typedef struct {
    int first;      // This is the item to start from.
    Notation whose; // A direction after a tile is in this notation.
    bool takes_figures;
} TileForm;

static bool names_tile(const Item *item, const Item *end, int moves, TileForm form) {
    bool is_before_number = item + 1 < end && !item_is_direction(item + 1);
    if (item->kind == ITEM_INDEX && is_before_number && item->value == moves + 1)
        return false;
    return item->kind != ITEM_FIGURE || form.takes_figures;
}

static bool play_tiles(const Items *items, TileForm form, Mover *mover) {
    const Item *end = items->items + items->count;
    int tiles = 0;
    for (const Item *item = items->items + form.first; item < end; item++) {
        if (item_is_direction(item))
            return false;
        if (!names_tile(item, end, tiles, form))
            continue;
        const Item *direction = item + 1 < end && item_is_direction(item + 1) ? item + 1 : NULL;
        mover_slide(mover, item->value, 1, direction, form.whose);
        tiles++;
        if (direction)
            item++;
    }
    return tiles > 0;
}

static bool play_length_and_tiles(const Items *items, Mover *mover) {
    int numbers = 0;
    for (int i = 0; i < items->count; i++)
        if (items->items[i].kind != ITEM_FIGURE)
            numbers++;
    if (items->directions > 0 || numbers == 0 || items->items[0].value != numbers - 1)
        return false;
    return numbers == 1 || play_tiles(items, (TileForm){.first = 1}, mover);
}

bool form_play(MoveForm form, const Items *items, Mover *mover) {
    switch (form) {
    case FORM_DIRECTIONS:
        return play_directions(items, mover);
    case FORM_TILES:
        return play_tiles(items, (TileForm){.whose = NOTATION_TILE}, mover);
    case FORM_TILES_AND_BLANK:
        return items->directions > 0 &&
               play_tiles(items, (TileForm){.whose = NOTATION_BLANK}, mover);
    case FORM_LENGTH_AND_TILES:
        return play_length_and_tiles(items, mover);
    case FORM_FIGURES:
        return items->directions == 0 &&
               play_tiles(items, (TileForm){.takes_figures = true}, mover);
    case FORM_COUNTS_IN_FRONT:
        return play_counts_in_front(items, mover);
    case FORM_COUNTS_BEHIND:
        return play_counts_behind(items, mover);
    case FORMS:
        break;
    }
    return false;
}
