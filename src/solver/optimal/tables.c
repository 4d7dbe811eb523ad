#include "tables.h"

#include "move_pruning.h"

#include "fifteen/base/machine.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Laid out like the standard goal, with a space after each row; by height, then width. A tall board
// takes a wide one's, transposed.
static const char *const PARTITIONS[5][9] = {
    [2] = {[2] = "aa a",
           "aaa aa",
           "aabb aab",
           "aaabb aabb",
           "aaabbb aaabb",
           "aaabbbc aaabbb",
           "aaabbbcc aaabbbc"},
    [3] = {[3] = "aaa abb bb", "aabb aabb aab", "aabbc aabbc aabb"},
    [4] = {[4] = "accc aabb aabb abb"},
};

static int transposed(Size size, int cell) {
    return cell % size.width * size.height + cell / size.width;
}

Partition tables_small_partition(Size size) {
    assert(size_cells(size) <= SMALL_CELLS_MAX);
    bool is_tall = size.height > size.width;
    const char *wide =
        is_tall ? PARTITIONS[size.width][size.height] : PARTITIONS[size.height][size.width];
    Partition partition = {""};
    for (int cell = 0; cell < size_cells(size) - 1; cell++) {
        int at = is_tall ? transposed(size, cell) : cell;
        partition.groups[cell] = wide[at + at / max_int(size.width, size.height)];
    }

    return partition;
}

static int way_home(const Board *board, const Board *goal, int tile) {
    return cell_distance(goal->size, board_find(board, tile), board_find(goal, tile));
}

// The tables know nothing of how the lone tile gets in the way of others. That matters least for a
// tile in a corner that has not far to go, and the wrong choice can take four times as long. In the
// mirrored view, 13 stands for 4.
Partition tables_medium_partition(const Board *board, const Board *goal) {
    return 2 * way_home(board, goal, 1) <= way_home(board, goal, 4) + way_home(board, goal, 13)
               ? (Partition){"caaaaaaabbbbbbb"}
               : (Partition){"aaacaaaabbbbbbb"};
}

static int group_of(const Tables *tables, int tile) {
    return tables->partition.groups[tile - 1] - 'a';
}

static View view_of(const Tables *tables, bool mirrored) {
    static const Direction MIRRORED[DIRECTIONS] = {LEFT, UP, DOWN, RIGHT};
    const Board *goal = &tables->goal;
    View view = {0};
    for (int cell = 0; cell < size_cells(goal->size); cell++) {
        int seen = mirrored ? transposed(goal->size, cell) : cell;
        view.cell[cell] = (uint8_t)seen;
        if (cell != goal->blank) {
            view.tile[goal->tiles[cell]] = goal->tiles[seen];
            view.group[goal->tiles[cell]] = (uint8_t)group_of(tables, goal->tiles[seen]);
        }
        for (Direction direction = UP; direction < DIRECTIONS; direction++)
            if (cell_neighbour(goal->size, cell, direction) != NO_CELL)
                view.edge[cell * DIRECTIONS + (int)direction] = (uint8_t)placement_edge(
                    goal->size, seen, mirrored ? MIRRORED[direction] : direction);
    }
    return view;
}

static void map_board(Tables *tables) {
    Size size = tables->goal.size;
    int blank = tables->goal.blank;
    tables->has_mirror = size.width == size.height && transposed(size, blank) == blank;
    tables->views[0] = view_of(tables, false);
    tables->views[1] = view_of(tables, tables->has_mirror);
    for (int tile = 1; tile < size_cells(size); tile++)
        tables->group_count = max_int(tables->group_count, group_of(tables, tile) + 1);
    for (int cell = 0; cell < size_cells(size); cell++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(size, cell, direction);
            tables->neighbour[cell * DIRECTIONS + (int)direction] = (uint8_t)next;
            if (next != NO_CELL)
                tables->open[cell] |= (uint8_t)(1 << direction);
        }
}

// Fills in the home cells of a group's tiles, and returns how many it has.
static int homes_of(const Tables *tables, int group, int cells[GROUP_TILES_MAX]) {
    int count = 0;
    for (int tile = 1; tile < size_cells(tables->goal.size); tile++)
        if (group_of(tables, tile) == group)
            cells[count++] = board_find(&tables->goal, tile);
    return count;
}

Tables *tables_new(const Board *goal, Partition partition) {
    Tables *tables = malloc(sizeof *tables);
    if (!tables)
        return NULL;
    *tables = (Tables){.goal = *goal,
                       .partition = partition,
                       .index = {.size = goal->size},
                       .worth_trying = move_pruning_build(goal->size)};
    map_board(tables);
    bool ok = tables->worth_trying;
    for (int group = 0; ok && group < tables->group_count; group++) {
        int homes[GROUP_TILES_MAX];
        ok = placement_add_group(&tables->index, homes_of(tables, group, homes),
                                 &tables->groups[group]);
        if (ok)
            tables->homes[group] =
                placement_locate(&tables->index, &tables->groups[group], homes, goal->blank);
    }
    if (ok)
        return tables;
    tables_free(tables);
    return NULL;
}

void tables_free(Tables *tables) {
    pattern_db_end(&tables->build);
    placement_free(&tables->index);
    free(tables->bits);
    free(tables->worth_trying);
    free(tables);
}

bool tables_are_built(const Tables *tables) {
    return tables->groups_built == tables->group_count;
}

bool tables_have(const Tables *tables, Partition partition) {
    return strcmp(tables->partition.groups, partition.groups) == 0;
}

bool tables_are_small(const Tables *tables) {
    return tables_have(tables, tables_small_partition(tables->goal.size));
}

TableImage tables_image(const Tables *tables) {
    return (TableImage){tables->bits, tables->index.bit_count / WORD_BITS};
}

bool tables_adopt(Tables *tables, TableImage image) {
    assert(!tables->bits);
    if (image.count != tables_image(tables).count) {
        free(image.words);
        return false;
    }
    tables->bits = image.words;
    tables->groups_built = tables->group_count;
    return true;
}

// A rough guide, from how many of a group's placements cost less than the present cost.
static int percent_built(const Tables *tables) {
    enum { FEW_BELOW = 16, MOST_BELOW = 42 };
    const Group *group = &tables->groups[tables->groups_built];
    uint64_t before = placement_bit(group, (Placement)group->first << ORDER_BITS);
    int share = clamp_int(tables->build.cost, FEW_BELOW, MOST_BELOW) - FEW_BELOW;
    uint64_t done =
        (uint64_t)group->count * group->stride * (uint64_t)share / (MOST_BELOW - FEW_BELOW);
    return (int)(100 * (before + done) / tables->index.bit_count);
}

static SolveStatus build_next_group(Tables *tables, Search *search) {
    const Group *group = &tables->groups[tables->groups_built];
    if (!tables->build.settled &&
        !pattern_db_begin(&tables->build, group, tables->homes[tables->groups_built], tables->bits))
        return SOLVE_NO_MEMORY;
    while (pattern_db_advance(&tables->build, &tables->index, group, tables->bits,
                              search_threads(search))) {
        if (!tables_are_small(tables))
            search->progress.built_percent = percent_built(tables);
        if (!search_goes_on(search))
            return SOLVE_STOPPED;
    }
    pattern_db_end(&tables->build);
    tables->groups_built++;
    return SOLVE_DONE;
}

SolveStatus tables_build(Tables *tables, Search *search) {
    if (!tables->bits) {
        size_t bytes = tables_image(tables).count * sizeof *tables->bits;
        tables->bits = machine_allocate_huge(bytes);
        if (!tables->bits)
            return SOLVE_NO_MEMORY;
    }
    SolveStatus status = SOLVE_DONE;
    while (status == SOLVE_DONE && !tables_are_built(tables))
        status = build_next_group(tables, search);
    search->progress.built_percent = UNKNOWN;
    return status;
}

int tables_locate(const Tables *tables, const Board *board, int view, int group, Placement *at) {
    const View *seen = &tables->views[view];
    int cells[GROUP_TILES_MAX];
    int count = homes_of(tables, group, cells);
    int distance = 0;
    for (int i = 0; i < count; i++) {
        int cell = seen->cell[board_find(board, seen->tile[tables->goal.tiles[cells[i]]])];
        distance += cell_distance(board->size, cell, cells[i]);
        cells[i] = cell;
    }
    *at = placement_locate(&tables->index, &tables->groups[group], cells, seen->cell[board->blank]);
    return pattern_db_cost(tables->bits, &tables->index, &tables->groups[group],
                           tables->homes[group], *at, distance % 2);
}
