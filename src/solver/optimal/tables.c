#include "tables.h"

#include <stdlib.h>

// The group of each tile, laid out like the solved board; by height, then width.
// A group may have up to GROUP_TILES_MAX tiles.
static const char *const PARTITIONS[SOLVER_SIDE_MAX + 1][SOLVER_SIDE_MAX + 1] = {
    // clang-format off
    [2] = {[2] = "aa" "a",           "aaa" "aa",             "aabb" "aab"},
    [3] = {[2] = "aa" "aa" "a",      "aaa" "abb" "bb",       "aabb" "aabb" "aab"},
    [4] = {[2] = "aa" "aa" "bb" "b", "aaa" "aaa" "bbb" "bb", "accc" "aabb" "aabb" "abb"},
    // clang-format on
};

static int group_of(Size size, int tile) {
    return PARTITIONS[size.height][size.width][tile - 1] - 'a';
}

static View view_of(Size size, bool mirrored) {
    static const Direction MIRRORED[DIRECTIONS] = {LEFT, UP, DOWN, RIGHT};
    View view = {0};
    for (int cell = 0; cell < size_cells(size); cell++) {
        int seen = mirrored ? cell % size.width * size.width + cell / size.width : cell;
        view.cell[cell] = (uint8_t)seen;
        if (cell + 1 < size_cells(size)) {
            view.tile[cell + 1] = (uint8_t)(seen + 1);
            view.group[cell + 1] = (uint8_t)group_of(size, seen + 1);
        }
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (cell_neighbour(size, cell, direction) != NO_CELL)
                view.edge[cell * DIRECTIONS + (int)direction] =
                    (uint8_t)placement_edge(size, seen, mirrored ? MIRRORED[direction] : direction);
    }
    return view;
}

static void map_board(Tables *tables) {
    Size size = tables->index.size;
    tables->views[0] = view_of(size, false);
    tables->views[1] = view_of(size, size.width == size.height);
    for (int tile = 1; tile < size_cells(size); tile++)
        tables->group_count = max_int(tables->group_count, group_of(size, tile) + 1);
    for (int cell = 0; cell < size_cells(size); cell++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(size, cell, direction);
            tables->neighbour[cell * DIRECTIONS + (int)direction] = (uint8_t)next;
            tables->open[cell] |= (uint8_t)((next != NO_CELL) << direction);
        }
}

// Fills in the home cells of a group's tiles, and returns how many it has.
static int homes_of(Size size, int group, int cells[GROUP_TILES_MAX]) {
    int count = 0;
    for (int tile = 1; tile < size_cells(size); tile++)
        if (group_of(size, tile) == group)
            cells[count++] = tile - 1;
    return count;
}

static SolveStatus build_patterns(Tables *tables, const SearchOptions *search) {
    PlacementIndex *index = &tables->index;
    int group = 0;
    do {
        int homes[GROUP_TILES_MAX];
        if (!placement_add_group(index, homes_of(index->size, group, homes),
                                 &tables->groups[group]))
            return SOLVE_NO_MEMORY;
        tables->homes[group] =
            placement_locate(index, tables->groups[group], homes, size_cells(index->size) - 1);
        if (!search_goes_on(search, 0))
            return SOLVE_STOPPED;
    } while (++group < tables->group_count);
    tables->bits = calloc((size_t)index->count * WORDS_PER_SHAPE, sizeof *tables->bits);
    SolveStatus status = tables->bits ? SOLVE_DONE : SOLVE_NO_MEMORY;
    for (group = 0; group < tables->group_count && status == SOLVE_DONE; group++)
        status = pattern_db_build(tables->bits, index, tables->groups[group], tables->homes[group],
                                  search);
    return status;
}

SolveStatus tables_build(Size size, const SearchOptions *search, Tables **built) {
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return SOLVE_NO_MEMORY;
    tables->index.size = size;
    map_board(tables);
    tables->worth_trying = move_pruning_build(size);
    SolveStatus status = tables->worth_trying ? build_patterns(tables, search) : SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE)
        *built = tables;
    else
        tables_free(tables);
    return status;
}

void tables_free(Tables *tables) {
    if (!tables)
        return;
    placement_free(&tables->index);
    free(tables->bits);
    free(tables->worth_trying);
    free(tables);
}

int tables_locate(const Tables *tables, const Board *board, int view, int group, Placement *at) {
    const View *seen = &tables->views[view];
    int cells[GROUP_TILES_MAX];
    int count = homes_of(board->size, group, cells);
    int distance = 0;
    for (int i = 0; i < count; i++) {
        int cell = seen->cell[board_find(board, seen->tile[cells[i] + 1])];
        distance += cell_distance(board->size, cell, cells[i]);
        cells[i] = cell;
    }
    *at = placement_locate(&tables->index, tables->groups[group], cells, seen->cell[board->blank]);
    return pattern_db_cost(tables->bits, &tables->index, tables->homes[group], *at, distance % 2);
}
