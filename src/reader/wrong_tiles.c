#include "wrong_tiles.h"

#include <ctype.h>
#include <string.h>

static Tiles tiles_of(Rows rows, Size size) {
    Tiles tiles = {.size = size, .tally = tally_of(rows)};
    int holes = max_int(size_cells(size) - tiles.tally.numbers, 0);
    int marks = 0;
    for (int row = 0; row < rows.count; row++)
        marks += span_length(rows.items[row]) - span_numbers(rows.items[row]);
    tiles.blanks = tiles.tally.of[BLANK] + min_int(marks, holes);
    if (tiles.blanks == 0)
        tiles.blanks = min_int(holes + tiles.tally.of[size_cells(size)], 1);
    return tiles;
}

// Marks.

// How unlike a blank a mark is.
typedef enum { ODDNESS_NONE, ODDNESS_LETTER, ODDNESS_WORD, ODDNESS_GARBLED } Oddness;

static Oddness oddness_of(const Field *cell) {
    if (cell->kind == FIELD_GARBLED)
        return ODDNESS_GARBLED;
    if (field_is_word(cell))
        return ODDNESS_WORD;
    bool is_plain = cell->kind == FIELD_NUMBER || ispunct((unsigned char)*cell->text);
    return is_plain || field_is_among(cell, "x") ? ODDNESS_NONE : ODDNESS_LETTER;
}

// The first of the marks that are least like a blank, or NULL if all are like one.
static const Field *oddest_mark(Rows rows) {
    const Field *oddest = NULL;
    Oddness most = ODDNESS_NONE;
    int ties = 0;
    for (int row = 0; row < rows.count; row++)
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++) {
            if (oddness_of(cell) == most)
                ties++;
            if (oddness_of(cell) > most) {
                most = oddness_of(cell);
                oddest = cell;
                ties = 0;
            }
        }
    // Of "None" and "ten", either may be the blank.
    return ties == 1 && most != ODDNESS_GARBLED ? NULL : oddest;
}

static int count_letters(Rows rows) {
    int letters = 0;
    for (int row = 0; row < rows.count; row++)
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++)
            if (cell->length == 1 && isalpha((unsigned char)*cell->text))
                letters++;
    return letters;
}

static bool is_negative(const Field *mark) {
    return *mark->text == '-' && strspn(mark->text + 1, "0123456789") + 1 == (size_t)mark->length;
}

Fault wrong_mark(Rows rows, Size size, const Field *mark) {
    Fault fault = {.kind = is_negative(mark) ? FAULT_NOT_A_TILE : FAULT_NOT_A_NUMBER,
                   .line = mark->line,
                   .place = (int)(mark - rows.items[0].first) + 1,
                   .text = field_excerpt(mark),
                   .has_letters = count_letters(rows) > 2,
                   .tiles = tiles_of(rows, size)};
    for (int row = 0; row < rows.count && rows.count > 1; row++)
        if (mark >= rows.items[row].first)
            fault.row = row + 1;
    return fault;
}

// Numbers.

// The first number that is too high, or else the first that has come before; or else NULL.
static const Field *wrong_number(Rows rows, const Tiles *tiles) {
    int cells = size_cells(tiles->size);
    bool may_be_blank = tiles->tally.of[BLANK] == 0 && tiles->tally.numbers >= cells;
    int highest = may_be_blank ? cells : cells - 1;
    const Field *repeat = NULL;
    bool is_seen[CELLS_MAX + 1] = {false};
    for (int row = 0; row < rows.count; row++)
        for (const Field *cell = rows.items[row].first; cell < rows.items[row].end; cell++) {
            if (cell->kind != FIELD_NUMBER)
                continue;
            if (cell->value > highest)
                return cell;
            if (is_seen[cell->value] && !repeat)
                repeat = cell;
            is_seen[cell->value] = true;
        }
    return repeat;
}

static int line_of_short_row(Rows rows) {
    Span shortest = rows.items[0];
    for (int row = 1; row < rows.count; row++)
        if (span_numbers(rows.items[row]) < span_numbers(shortest))
            shortest = rows.items[row];
    return shortest.first->line;
}

Fault wrong_tiles(Rows rows, Size size) {
    Fault fault = {.kind = FAULT_TILES, .tiles = tiles_of(rows, size)};
    int cells = size_cells(size);
    const Field *mark = oddest_mark(rows);
    bool lacks_number = fault.tiles.tally.numbers - fault.tiles.tally.of[BLANK] < cells - 1;
    if (mark && lacks_number)
        return wrong_mark(rows, size, mark);
    const Field *number = wrong_number(rows, &fault.tiles);
    fault.line = number ? number->line : line_of_short_row(rows);
    if (number && number->value >= cells) {
        fault.kind = FAULT_NOT_A_TILE;
        fault.text = field_excerpt(number);
    }
    return fault;
}
