#include "fast_path.h"

#include "tokenize.h"

// A number from 0 to 99 with no leading zero, or -1.
static int next_tile(const char **at, const char *end) {
    if (*at == end || !is_digit(**at))
        return -1;
    int tile = *(*at)++ - '0';
    return tile > 0 && *at < end && is_digit(**at) ? 10 * tile + *(*at)++ - '0' : tile;
}

static char separator_in(const char *text, const char *end) {
    next_tile(&text, end);
    return text < end && (*text == ',' || *text == '\t') ? *text : (char)' ';
}

// The rows may be of any equal length, and there may be only one.
static bool read_rows(const char *text, const char *end, Board *board) {
    char separator = separator_in(text, end);
    bool seen[CELLS_MAX] = {false};
    int cells = 0;
    int largest = 0;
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
        if (at < end && *at == separator)
            continue;
        if (board->size.height++ == 0)
            board->size.width = cells;
        if (cells != size_cells(board->size))
            return false;
        if (at == end || *at != '/')
            return at == end && largest == cells - 1;
    }
}

bool fast_path_read(const char *text, size_t length, Size wanted, Board *board) {
    if (!read_rows(text, text + length, board))
        return false;
    int cells = size_cells(board->size);
    if (board->size.height == 1)
        board->size = size_valid(wanted) ? wanted : size_square(cells);
    return size_valid(board->size) && size_cells(board->size) == cells &&
           (!size_valid(wanted) || size_equal(wanted, board->size));
}
