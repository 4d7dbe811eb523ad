#include "rows.h"

Span rows_span(Rows rows) {
    return (Span){rows.items[0].first, rows.items[rows.count - 1].end};
}

int rows_width(Rows rows) {
    int width = 0;
    for (int row = 0; row < rows.count; row++)
        width = max_int(width, span_numbers(rows.items[row]));
    return width;
}

bool could_be_tile(const Field *field) {
    return field->kind == FIELD_NUMBER && field->value <= CELLS_MAX;
}

int count_tiles(Span fields, int highest) {
    int count = 0;
    for (const Field *field = fields.first; field < fields.end; field++)
        if (field->kind == FIELD_NUMBER && field->role != ROLE_COMMENT && field->value <= highest)
            count++;
    return count;
}

void tally_add(Tally *tally, Span row) {
    tally->numbers += span_numbers(row);
    for (const Field *cell = row.first; cell < row.end; cell++) {
        if (!could_be_tile(cell))
            continue;
        if (tally->of[cell->value] == 0 && cell->value != BLANK)
            tally->distinct++;
        tally->of[cell->value]++;
    }
}

Tally tally_of(Rows rows) {
    Tally tally = {0};
    for (int row = 0; row < rows.count; row++)
        tally_add(&tally, rows.items[row]);
    return tally;
}

static int tiles_more_often_than(const Tally *tally, int times) {
    int count = 0;
    for (int tile = 1; tile <= CELLS_MAX; tile++)
        if (tally->of[tile] > times)
            count++;
    return count;
}

int tally_boards(const Tally *tally) {
    if (tally->distinct < TILES_MIN)
        return 1;
    int boards = 1;
    while (2 * tiles_more_often_than(tally, boards) > tally->distinct)
        boards++;
    return boards;
}

bool tally_is_whole(const Tally *tally) {
    for (int tile = 1; tile <= tally->distinct; tile++)
        if (tally->of[tile] == 0)
            return false;
    return tally->distinct >= TILES_MIN;
}

int tally_repeats(const Tally *tally, Span row) {
    int repeats = 0;
    for (const Field *cell = row.first; cell < row.end; cell++)
        if (could_be_tile(cell) && tally->of[cell->value] > 0)
            repeats++;
    return repeats;
}
