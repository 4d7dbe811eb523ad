#include "bare_layout.h"

#include <ctype.h>

// A number from 0 to 99 with no leading zero, or a _ for the blank. Else -1.
static int next_tile(const char **at, const char *end) {
    if (*at < end && **at == '_') {
        *at += 1;
        return BLANK;
    }
    if (*at == end || !isdigit((unsigned char)**at))
        return -1;
    int tile = **at - '0';
    *at += 1;
    if (tile > 0 && *at < end && isdigit((unsigned char)**at)) {
        tile = 10 * tile + (**at - '0');
        *at += 1;
    }
    return tile;
}

// Steps past these characters, if they come next.
static bool skip(const char **at, const char *end, const char *characters) {
    const char *next = *at;
    while (*characters && next < end && *next == *characters) {
        next++;
        characters++;
    }
    if (*characters)
        return false;
    *at = next;
    return true;
}

static const char *separator_in(const char *text, const char *end) {
    static const char *const SEPARATORS[] = {", ", ",", "\t", " "};
    int i = 0;
    next_tile(&text, end);
    while (i < COUNT_OF(SEPARATORS) - 1 && !skip(&text, end, SEPARATORS[i]))
        i++;
    return SEPARATORS[i];
}

// The rows may be of any equal length, and there may be only one.
static bool read_rows(const char *text, const char *end, Board *board) {
    const char *separator = separator_in(text, end);
    bool seen[CELLS_MAX] = {false};
    int cells = 0;
    int largest = 0;
    *board = (Board){0};
    for (const char *at = text;;) {
        int tile = next_tile(&at, end);
        if (tile < 0 || seen[tile])
            return false;
        seen[tile] = true;
        largest = max_int(largest, tile);
        if (tile == BLANK)
            board->blank = cells;
        board->tiles[cells++] = (uint8_t)tile;
        if (skip(&at, end, separator))
            continue;
        if (board->size.height == 0)
            board->size.width = cells;
        board->size.height++;
        if (cells != size_cells(board->size))
            return false;
        if (!skip(&at, end, "/") && !skip(&at, end, "], [") && !skip(&at, end, "],["))
            return at == end && largest == cells - 1;
    }
}

bool bare_layout_read(const char *text, size_t length, Size wanted, Board *board) {
    for (; length > 2 && *text == '[' && text[length - 1] == ']'; length -= 2)
        text++;
    if (!read_rows(text, text + length, board))
        return false;
    int cells = size_cells(board->size);
    if (board->size.height == 1)
        board->size = size_valid(wanted) ? wanted : size_square(cells);
    return size_valid(board->size) && size_cells(board->size) == cells &&
           (!size_valid(wanted) || size_equal(wanted, board->size));
}
