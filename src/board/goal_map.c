#include "fifteen/board/goal_map.h"

#include "fifteen/board/goal.h"

#include <assert.h>

int goal_map_cell(const GoalMap *map, int cell) {
    Size size = map->goal.size;
    int row = cell / size.width;
    int column = cell % size.width;
    if (map->upside_down)
        row = size.height - 1 - row;
    if (map->mirrored)
        column = size.width - 1 - column;
    return row * size.width + column;
}

Direction goal_map_direction(const GoalMap *map, Direction direction) {
    bool is_vertical = direction == UP || direction == DOWN;
    bool is_reversed = is_vertical ? map->upside_down : map->mirrored;
    return is_reversed ? direction_opposite(direction) : direction;
}

void goal_map_moves(const GoalMap *map, Moves *moves) {
    for (int i = 0; i < moves->count; i++)
        moves->steps[i] = (uint8_t)goal_map_direction(map, moves->steps[i]);
}

GoalMap goal_map_for(const Board *goal) {
    return goal_map_in_order(goal, BY_ROWS);
}

GoalMap goal_map_in_order(const Board *goal, StageOrder order) {
    Size size = goal->size;
    GoalMap map = {.goal = *goal,
                   .order = order,
                   .mirrored = 2 * (goal->blank % size.width) < size.width - 1,
                   .upside_down = 2 * (goal->blank / size.width) < size.height - 1};
    map.blank_home = goal_map_cell(&map, goal->blank);
    Board walked = *goal;
    while (board_move(&walked, goal_map_direction(&map, RIGHT)) ||
           board_move(&walked, goal_map_direction(&map, DOWN)))
        continue;
    for (int tile = 1; tile < size_cells(size); tile++)
        map.labels[tile] = walked.tiles[goal_map_cell(&map, tile - 1)];
    return map;
}

Board goal_map_board(const GoalMap *map, const Board *board) {
    Board mapped = {.size = board->size, .blank = goal_map_cell(map, board->blank)};
    for (int tile = 1; tile < size_cells(board->size); tile++)
        mapped.tiles[goal_map_cell(map, board_find(board, map->labels[tile]))] = (uint8_t)tile;
    return mapped;
}

static Direction toward_home(const GoalMap *map, const Board *mapped) {
    int width = mapped->size.width;
    return mapped->blank / width > map->blank_home / width ? UP : LEFT;
}

bool goal_map_is_arranged(const GoalMap *map, const Board *mapped) {
    Board walked = goal_standard(mapped->size);
    while (walked.blank != mapped->blank && walked.blank != map->blank_home)
        board_move(&walked, toward_home(map, &walked));
    return board_equal(&walked, mapped);
}

void goal_map_walk_home(const GoalMap *map, Board *mapped, Moves *moves) {
    assert(goal_map_is_arranged(map, mapped));
    while (mapped->blank != map->blank_home) {
        Direction direction = toward_home(map, mapped);
        board_move(mapped, direction);
        moves_add(moves, direction);
    }
}
