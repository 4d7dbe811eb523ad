#include "fault.h"

#include "fifteen/reader/layout_result.h"

#include <stdlib.h>
#include <string.h>

bool fault_quoting(Fault *fault, FaultKind kind, Span fields) {
    *fault = (Fault){.kind = kind, .line = fields.first->line, .text = span_excerpt(fields)};
    return false;
}

// Tiles.

typedef struct {
    int items[CELLS_MAX];
    int count;
} TileList;

static TileList missing_tiles(const Tiles *tiles) {
    TileList list = {0};
    for (int tile = 1; tile < size_cells(tiles->size); tile++)
        if (tiles->tally.of[tile] == 0)
            list.items[list.count++] = tile;
    return list;
}

static TileList repeated_tiles(const Tiles *tiles) {
    TileList list = {0};
    for (int tile = 1; tile < size_cells(tiles->size); tile++)
        if (tiles->tally.of[tile] > 1)
            list.items[list.count++] = tile;
    return list;
}

// "3, 4 and 5", or "2, 3, 4, 5, 6, 7 and 4 more".
static Message list_words(const TileList *list) {
    enum { NAMED_MAX = 6 };
    Message words = NO_MESSAGE;
    for (int i = 0; i < min_int(list->count, NAMED_MAX); i++) {
        const char *separator = i == list->count - 1 ? " and " : ", ";
        message_append(&words, separator, message("%d", list->items[i]).text);
    }
    if (list->count > NAMED_MAX)
        message_append(&words, " and ", message("%d more", list->count - NAMED_MAX).text);
    return words;
}

static Message missing_words(const Tiles *tiles) {
    TileList missing = missing_tiles(tiles);
    if (missing.count == 0)
        return tiles->blanks == 0 ? message("there is no blank") : NO_MESSAGE;
    return message("%s %s missing", list_words(&missing).text, missing.count == 1 ? "is" : "are");
}

static Message repeated_words(const Tiles *tiles) {
    TileList repeated = repeated_tiles(tiles);
    if (repeated.count > 1)
        return message("%s are repeated", list_words(&repeated).text);
    if (repeated.count == 1) {
        int tile = repeated.items[0];
        int times = tiles->tally.of[tile];
        return times == 2 ? message("%d appears twice", tile)
                          : message("%d appears %d times", tile, times);
    }
    if (tiles->blanks == 2)
        return message("there are two blanks,");
    return tiles->blanks > 2 ? message("there are %d blanks,", tiles->blanks) : NO_MESSAGE;
}

static Message and_missing(Message words, const char *joint, const Tiles *tiles) {
    Message missing = missing_words(tiles);
    if (*missing.text)
        message_append(&words, joint, missing.text);
    return words;
}

static Message tile_words(const Tiles *tiles) {
    Message words = and_missing(repeated_words(tiles), " and ", tiles);
    TileList missing = missing_tiles(tiles);
    bool lacks_only_last = missing.count == 1 && missing.items[0] == size_cells(tiles->size) - 1;
    if (lacks_only_last && tiles->blanks == 2 && tiles->tally.of[BLANK] == 1)
        message_append(&words, "; ", "tiles are counted from 1");
    return words;
}

// Whether the number is the two missing tiles, run together.
static Message joined_tiles(const Fault *fault) {
    TileList missing = missing_tiles(&fault->tiles);
    for (int first = 0; missing.count == 2 && first < 2; first++) {
        int left = missing.items[first];
        int right = missing.items[1 - first];
        if (strcmp(message("%d%d", left, right).text, fault->text.text) == 0)
            return message("a space is missing: %s should be %d %d", fault->text.text, left, right);
    }
    return NO_MESSAGE;
}

static Message not_a_tile(const Fault *fault) {
    Message joined = joined_tiles(fault);
    if (*joined.text)
        return joined;
    Message size = size_write(fault->tiles.size);
    Message words = message("%s is not a tile of a %s board", fault->text.text, size.text);
    return and_missing(words, ", and ", &fault->tiles);
}

static Message not_a_number(const Fault *fault) {
    Message place =
        fault->row > 0 ? message("in row %d", fault->row) : message("at place %d", fault->place);
    Message words = message("\"%s\" %s is not a number", fault->text.text, place.text);
    if (fault->has_letters)
        return message("%s: give numbers in place of letters", words.text);
    return and_missing(words, ", and ", &fault->tiles);
}

// Shapes.

static Message row_length(const Fault *fault) {
    return message("row %d has %s where the others have %d", fault->row,
                   text_count((size_t)fault->count, "cell").text, fault->size.width);
}

static Message unmarked_blank(const Fault *fault) {
    Message cause = fault->row > 0 ? row_length(fault) : message("the blank's place is not clear");
    return message("%s: mark the blank with 0 or _", cause.text);
}

static Message list_length(const Fault *fault) {
    if (size_valid(fault->wanted))
        return message("a %s board takes %d numbers, not %d", size_write(fault->wanted).text,
                       size_cells(fault->wanted), fault->count);
    if (fault->count == 1)
        return message("1 number makes no board");
    Message words = message("%d numbers make no board", fault->count);
    if (repeated_tiles(&fault->tiles).count == 1)
        message_append(&words, ", and ", repeated_words(&fault->tiles).text);
    return words;
}

static Message oblong_list(const Fault *fault) {
    Message shapes = NO_MESSAGE;
    for (int width = SIDE_MAX; width >= SIDE_MIN; width--) {
        Size size = {width, fault->count / width};
        bool is_stated = width == fault->size.width || width == fault->size.height;
        if (size_valid(fault->size) && !is_stated)
            continue;
        if (size_valid(size) && size_cells(size) == fault->count)
            message_append(&shapes, " or ", size_write(size).text);
    }
    Message words = message("%d cells could be %s: give rows", fault->count, shapes.text);
    Size square = size_square(fault->count + 1);
    if (!size_valid(square) || size_valid(fault->size))
        return words;
    return message("%d is missing for %s, or %s", fault->count, size_write(square).text,
                   words.text);
}

static Message stated_size(const Fault *fault) {
    Message stated =
        size_valid(fault->wanted) ? size_write(fault->wanted) : message("of another size");
    return message("the text says it is %s, but this is a %s board", stated.text,
                   size_write(fault->size).text);
}

// Texts.

static Message no_layout(const Fault *fault) {
    Message where = *fault->text.text ? message(" in \"%s\"", fault->text.text) : NO_MESSAGE;
    return message("there is no layout%s: give %s, like " LAYOUT_EXAMPLE, where.text,
                   fault->has_letters ? "numbers and not letters" : "one");
}

static Message cause(const Fault *fault) {
    const char *text = fault->text.text;
    Message size = size_write(fault->size);
    switch (fault->kind) {
    case FAULT_NO_LAYOUT:
        return no_layout(fault);
    case FAULT_NOT_A_NUMBER:
        return not_a_number(fault);
    case FAULT_NOT_A_TILE:
        return not_a_tile(fault);
    case FAULT_TILES:
        return tile_words(&fault->tiles);
    case FAULT_ROW_LENGTH:
        return message("%s: \"%s\"", row_length(fault).text, text);
    case FAULT_UNMARKED_BLANK:
        return unmarked_blank(fault);
    case FAULT_DOUBTFUL_BLANK:
        return message("%d could be the blank, or a tile of a board with a cell missing: mark the "
                       "blank with 0 or _",
                       fault->count);
    case FAULT_LIST_LENGTH:
        return list_length(fault);
    case FAULT_OBLONG_LIST:
        return oblong_list(fault);
    case FAULT_SIDE:
        return message("the rows make a %s board, but each side is %d to %d", size.text, SIDE_MIN,
                       SIDE_MAX);
    case FAULT_UNWANTED_SIZE:
        return message("the rows make a %s board, not %s", size.text,
                       size_write(fault->wanted).text);
    case FAULT_STATED_SIZE:
        return stated_size(fault);
    case FAULT_UNEQUAL_SIZES:
        return message("this is a %s board, but the other is %s", size.text,
                       size_write(fault->wanted).text);
    case FAULT_HEADER:
        return message("the header \"%s\" is not a count and a size: take it out", text);
    case FAULT_MORE_OF_BOARD:
        return message("\"%s\" could be more of the board: mend it, or take it out", text);
    case FAULT_LONG_NUMBER:
        return message("\"%s\" could be another layout: write both in one way, or take it out",
                       text);
    case FAULT_TWO_LAYOUTS:
        return message("there is more than one layout: if one is the goal, write Goal: before it");
    case FAULT_MANY_LAYOUTS:
        return message("there are more than two layouts");
    case FAULT_NO_SECOND_LAYOUT:
        return message("--goal second takes two layouts, but there is only one");
    case FAULT_NO_GOAL:
        return message("no goal follows \"%s\": give a layout, or standard, blank-first, spiral or "
                       "snake",
                       text);
    case FAULT_ONLY_GOAL:
        return message("the layout after \"%s\" is a goal, and there is no other to start from",
                       text);
    case FAULT_SECOND_GOAL:
        return message("\"%s\" is a second goal: take one of them out", text);
    case FAULT_LOOSE_GOAL:
        return message("\"%s\" may name the goal: write Goal: before it, or take it out", text);
    }
    return NO_MESSAGE;
}

Message fault_words(const Fault *fault) {
    static const char *const PARTS[] = {
        [PART_WHOLE] = "", [PART_START] = "in the start, ", [PART_GOAL] = "in the goal, "};
    return message("%s%s", PARTS[fault->part], cause(fault).text);
}

const char *fault_advice(const Fault *fault) {
    switch (fault->kind) {
    case FAULT_OBLONG_LIST:
        return " or --size";
    case FAULT_TWO_LAYOUTS:
        return ", or use --goal second; for an answer to each, use --grids, or --batch";
    case FAULT_MANY_LAYOUTS:
        return "; for an answer to each, use --grids, or --batch";
    case FAULT_NO_GOAL:
    case FAULT_LOOSE_GOAL:
        return ", or give --goal";
    default:
        return "";
    }
}
