#include "fifteen/puzzle/goal_map.h"

static int cell_seen(const GoalMap *map, Size size, int cell) {
    int row = cell / size.width;
    int column = cell % size.width;
    return (map->upside_down ? size.height - 1 - row : row) * size.width +
           (map->mirrored ? size.width - 1 - column : column);
}

bool goal_map_for(const Board *goal, GoalMap *map) {
    int cells = size_cells(goal->size);
    *map = (GoalMap){.mirrored = goal->blank % goal->size.width == 0,
                     .upside_down = goal->blank < goal->size.width};
    for (int tile = 1; tile < cells; tile++)
        map->labels[tile] = goal->tiles[cell_seen(map, goal->size, tile - 1)];
    return cell_seen(map, goal->size, goal->blank) == cells - 1;
}

Board goal_map_board_in(const GoalMap *map, const Board *board) {
    Board seen = {.size = board->size, .blank = cell_seen(map, board->size, board->blank)};
    for (int tile = 1; tile < size_cells(board->size); tile++)
        seen.tiles[cell_seen(map, board->size, board_find(board, map->labels[tile]))] =
            (uint8_t)tile;
    return seen;
}

void goal_map_moves_out(const GoalMap *map, Moves *moves) {
    for (int i = 0; i < moves->count; i++) {
        Direction direction = moves->steps[i];
        if (direction == UP || direction == DOWN ? map->upside_down : map->mirrored)
            moves->steps[i] = (uint8_t)direction_opposite(direction);
    }
}
