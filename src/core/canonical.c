// The canonical form of a layout. It has a reader of its own because batches and the history hold
// it by the million.
#include "fifteen/layout.h"

#include "line.h"

Message layout_write(const Board *board) {
    Message layout;
    char *at = layout.text;
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (board->tiles[cell] >= 10)
            *at++ = (char)('0' + board->tiles[cell] / 10);
        *at++ = (char)('0' + board->tiles[cell] % 10);
        *at++ = (cell + 1) % board->size.width == 0 ? '/' : ' ';
    }
    at[-1] = '\0';
    return layout;
}

// A number from 0 to 99 with no leading zero, or -1.
static int next_tile(const char **at, const char *end) {
    if (*at == end || !is_digit(**at))
        return -1;
    int tile = *(*at)++ - '0';
    return tile > 0 && *at < end && is_digit(**at) ? 10 * tile + *(*at)++ - '0' : tile;
}

bool layout_read_canonical(const char *text, size_t length, Board *board) {
    const char *end = text + length;
    bool seen[CELLS_MAX] = {false};
    int cells = 0;
    int largest = 0;
    Size size = {0, 0};
    *board = (Board){0};
    for (const char *at = text;; at++) {
        int tile = next_tile(&at, end);
        if (tile < 0 || seen[tile])
            return false;
        seen[tile] = true;
        largest = max_int(largest, tile);
        if (tile == BLANK)
            board->blank = cells;
        board->tiles[cells++] = (uint8_t)tile;
        if (at < end && *at == ' ')
            continue;
        if (size.height++ == 0)
            size.width = cells;
        if (cells != size_cells(size))
            return false;
        if (at == end || *at != '/') {
            board->size = size;
            return at == end && size_valid(size) && largest == cells - 1;
        }
    }
}
