#include "fifteen/puzzle/stage.h"

int stage_count(Size size) {
    return size.height - 2 + size.width - 2 + 1;
}

int stage_of_tile(Size size, int tile) {
    int row = (tile - 1) / size.width;
    int column = (tile - 1) % size.width;
    int whole_rows = size.height - 2;
    return row < whole_rows ? row : whole_rows + min_int(column, size.width - 2);
}

Stage stage_get(Size size, int index) {
    Stage stage = {.kind = index < size.height - 2 ? STAGE_ROW : STAGE_COLUMN};
    if (index == stage_count(size) - 1)
        stage.kind = STAGE_LAST;
    for (int tile = 1; tile < size_cells(size); tile++)
        if (stage_of_tile(size, tile) == index)
            stage.tiles[stage.count++] = tile;
    return stage;
}

int stage_current(const Board *board) {
    int first = stage_count(board->size) - 1;
    for (int tile = 1; tile < size_cells(board->size); tile++)
        if (board->tiles[tile - 1] != tile)
            first = min_int(first, stage_of_tile(board->size, tile));
    return first;
}

Swap stage_dead_end(Size size) {
    Stage last = stage_get(size, stage_count(size) - 1);
    return (Swap){last.tiles[1], last.tiles[2]};
}

Message stage_name(Size size, int index, const uint8_t *labels, bool upside_down) {
    static const char *const ROWS[SIDE_MAX - 2] = {"top",   "second", "third",   "fourth",
                                                   "fifth", "sixth",  "seventh", "eighth"};
    Stage stage = stage_get(size, index);
    if (stage.kind == STAGE_LAST)
        return message("last three");
    if (stage.kind == STAGE_ROW && !upside_down)
        return message("%s row", ROWS[index]);
    if (stage.kind == STAGE_ROW)
        return index == 0 ? message("bottom row") : message("%s row up", ROWS[index]);
    int a = labels ? labels[stage.tiles[0]] : stage.tiles[0];
    int b = labels ? labels[stage.tiles[1]] : stage.tiles[1];
    return message("%d and %d", min_int(a, b), max_int(a, b));
}

Message stage_advice(Size size, int index) {
    Stage stage = stage_get(size, index);
    int first = stage.tiles[0];
    int last = stage.tiles[stage.count - 1];
    if (stage.kind == STAGE_ROW)
        return message("Line up %d %s %d like a snake, then run the blank round a loop to drive "
                       "the snake home.",
                       first, stage.count == 2 ? "and" : "to", last);
    if (stage.kind == STAGE_COLUMN)
        return message("Put %d in the place of %d, with %d on its right, then turn both in "
                       "together.",
                       last, first, first);
    return message("Run the blank round the last square until %d is home and the corner is empty.",
                   first);
}
