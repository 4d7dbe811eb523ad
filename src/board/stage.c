#include "fifteen/board/stage.h"

bool targets_are_met(const TileTarget targets[], int count, const Board *board) {
    for (int i = 0; i < count; i++)
        if (board->tiles[targets[i].cell] != targets[i].tile)
            return false;
    return true;
}

int stage_count(Size size) {
    return size.height - 2 + size.width - 2 + 1;
}

const char *const STAGE_ORDER_NAMES[STAGE_ORDERS] = {"rows", "fringe", "fringe"};

// By fringe, each stage takes a row off what is left, or a column if that is wider than it is high.
// The two orders differ in what they take off a square.
int stage_of_tile(StageOrder order, Size size, int tile) {
    int row = (tile - 1) / size.width;
    int column = (tile - 1) % size.width;
    int whole_rows = size.height - 2;
    if (order == BY_ROWS)
        return row < whole_rows ? row : whole_rows + min_int(column, size.width - 2);
    int top = 0;
    int left = 0;
    while (top + left < stage_count(size) - 1) {
        int rows = size.height - top;
        int columns = size.width - left;
        bool takes_row = rows == columns ? order == BY_FRINGE : rows > columns;
        if (takes_row ? row == top : column == left)
            break;
        if (takes_row)
            top++;
        else
            left++;
    }
    return top + left;
}

Stage stage_get(StageOrder order, Size size, int index) {
    Stage stage = {.kind = STAGE_LAST};
    for (int tile = 1; tile < size_cells(size); tile++)
        if (stage_of_tile(order, size, tile) == index)
            stage.tiles[stage.count++] = tile;
    if (index < stage_count(size) - 1)
        stage.kind = stage.tiles[1] == stage.tiles[0] + 1 ? STAGE_ROW : STAGE_COLUMN;
    return stage;
}

int stage_current(const GoalMap *map, const Board *board) {
    Board mapped = goal_map_board(map, board);
    int first = stage_count(board->size) - 1;
    if (goal_map_is_arranged(map, &mapped))
        return first;
    for (int tile = 1; tile < size_cells(board->size); tile++)
        if (mapped.tiles[tile - 1] != tile)
            first = min_int(first, stage_of_tile(map->order, board->size, tile));
    return first;
}

Swap stage_dead_end(const GoalMap *map) {
    Stage last = stage_get(map->order, map->goal.size, stage_count(map->goal.size) - 1);
    return (Swap){map->labels[last.tiles[1]], map->labels[last.tiles[2]]};
}

Message stage_name(const GoalMap *map, int index) {
    static const char *const ROWS[SIDE_MAX - 2] = {"top",   "second", "third",   "fourth",
                                                   "fifth", "sixth",  "seventh", "eighth"};
    int width = map->goal.size.width;
    Stage stage = stage_get(map->order, map->goal.size, index);
    int row = (stage.tiles[0] - 1) / width;
    int column = (stage.tiles[0] - 1) % width;
    if (stage.kind == STAGE_LAST)
        return message("last three");
    if (stage.kind == STAGE_ROW && !map->upside_down)
        return message("%s row", ROWS[row]);
    if (stage.kind == STAGE_ROW)
        return row == 0 ? message("bottom row") : message("%s row up", ROWS[row]);
    if (stage.count > 2 && column == 0)
        return message("%s column", map->mirrored ? "right" : "left");
    if (stage.count > 2)
        return message("column %d", goal_map_cell(map, column) % width + 1);
    int a = map->labels[stage.tiles[0]];
    int b = map->labels[stage.tiles[1]];
    return message("%d and %d", min_int(a, b), max_int(a, b));
}
