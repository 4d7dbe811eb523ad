// The directions and numbers that a text of moves has, without its labels, comments and prose.
#ifndef FIFTEEN_MOVE_ITEMS_H
#define FIFTEEN_MOVE_ITEMS_H

#include "field.h"

#include "fifteen/board/moves.h"

typedef enum {
    ITEM_DIRECTION,       // The notation says whose it is.
    ITEM_BLANK_DIRECTION, // It comes after the word "blank" or "gap".
    ITEM_NUMBER,          // This is in a row with a direction.
    ITEM_LISTED,          // This is in a row of numbers.
    ITEM_INDEX,           // This has a point, a bracket or a colon after it, as in "1. Left".
    ITEM_LONE_NUMBER,     // This has a row to itself.
    ITEM_FIGURE,          // This has a label to itself, as in "Nodes: 1007".
} ItemKind;

typedef struct {
    int value; // This is a Direction, or the number.
    ItemKind kind;
} Item;

typedef struct {
    Item *items;
    int count;
    int capacity;
    int directions;
    bool has_text; // Some words were passed over, other than those such as "slide" and "then".
    Message doubt; // This quotes the first text that was passed over and might hold a move.
} Items;

// Fails if a word among the moves is no move. The caller frees the items either way.
bool items_read(const Text *tidy, Items *items, Message *error);
void items_free(Items *items);

bool item_is_direction(const Item *item);

#endif
