#include "placement.h"

#include "permutation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SHAPES_MAX = (1 << (32 - ORDER_BITS)) - 1, FILLINGS = 1 << SMALL_CELLS_MAX };

// Sets of cells are bit masks throughout.

// What is needed only while a group is being linked.
typedef struct {
    uint16_t first_shape[FILLINGS];                     // [filled cells]
    uint8_t count_of[FILLINGS];                         // This says how many cells a set has.
    uint16_t shuffle[GROUP_TILES_MAX][GROUP_TILES_MAX]; // [tile's place before][after]
    int neighbour[SMALL_CELLS_MAX][DIRECTIONS];
    int edge[SMALL_CELLS_MAX][DIRECTIONS];
} Linker;

static unsigned cells_before(unsigned cells, int cell) {
    return cells & ((1U << cell) - 1);
}

// The edges within rows are numbered first, and then those between rows.
int placement_edge(Size size, int cell, Direction direction) {
    int first = cell;
    if (direction == UP)
        first -= size.width;
    else if (direction == LEFT)
        first--;
    bool is_vertical = direction == UP || direction == DOWN;
    return is_vertical ? (size.width - 1) * size.height + first : first - first / size.width;
}

// A flood fill, all cells at a time: shifting a set by the width moves it down or up a row, and
// shifting it by 1 moves it sideways. The left wall keeps a row from spilling into the next.
static unsigned region_around(Size size, unsigned filled, int blank) {
    unsigned left_wall = 0;
    for (int row = 0; row < size.height; row++)
        left_wall |= 1U << (row * size.width);
    unsigned open = ~filled & ((1U << size_cells(size)) - 1);
    unsigned region = 0;
    for (unsigned grown = 1U << blank; grown != region; grown &= open) {
        region = grown;
        grown |= region << size.width | region >> size.width | (region << 1 & ~left_wall) |
                 (region & ~left_wall) >> 1;
    }
    return region;
}

// Of the shapes from `shape` on that fill the same cells, the one whose region has the blank.
static Placement shape_with_blank(const PlacementIndex *index, int shape, int blank) {
    while (!(index->keys[shape] >> blank & 1))
        shape++;
    return (Placement)shape << ORDER_BITS;
}

Placement placement_locate(const PlacementIndex *index, const Group *group, const int cells[],
                           int blank) {
    unsigned filled = 0;
    for (int tile = 0; tile < group->tiles; tile++)
        filled |= 1U << cells[tile];
    uint8_t sequence[GROUP_TILES_MAX] = {0};
    for (int tile = 0; tile < group->tiles; tile++)
        sequence[__builtin_popcount(cells_before(filled, cells[tile]))] = (uint8_t)tile;
    // A binary search for the first shape that fills these cells.
    int low = group->first;
    for (int high = low + group->count; low < high;) {
        int middle = (low + high) / 2;
        if (index->keys[middle] >> 16 < filled)
            low = middle + 1;
        else
            high = middle;
    }
    return shape_with_blank(index, low, blank) |
           (Placement)permutation_rank(sequence, group->tiles);
}

static void list_shapes(PlacementIndex *index, Linker *linker, int tiles) {
    unsigned all = (1U << size_cells(index->size)) - 1;
    for (unsigned filled = 0; filled <= all; filled++) {
        linker->count_of[filled] = (uint8_t)(linker->count_of[filled / 2] + filled % 2);
        linker->first_shape[filled] = (uint16_t)index->count;
        for (unsigned open = linker->count_of[filled] == tiles ? all & ~filled : 0; open;) {
            unsigned region = region_around(index->size, filled, __builtin_ctz(open));
            assert(index->count < SHAPES_MAX);
            index->keys[index->count++] = filled << 16 | region;
            open &= ~region;
        }
    }
}

static uint16_t *shuffle_table(const PlacementIndex *index, const Linker *linker, int from,
                               int to) {
    return &index->shuffles[linker->shuffle[from][to] * WORD_BITS];
}

// Taking a tile from one place to another is taking it one place less far, and then exchanging it
// with its neighbour. So each table is made from two earlier ones.
static void list_shuffles(const PlacementIndex *index, const Linker *linker, const Group *group,
                          int from, int to) {
    uint16_t *table = shuffle_table(index, linker, from, to);
    if (abs(from - to) == 1) {
        permutation_list_swaps(group->tiles, min_int(from, to), table);
        return;
    }
    int nearly = to > from ? to - 1 : to + 1;
    const uint16_t *first = shuffle_table(index, linker, from, nearly);
    const uint16_t *second = shuffle_table(index, linker, nearly, to);
    for (int order = 0; order < group->orders; order++)
        table[order] = second[first[order]];
}

// A tile that moves up or down passes fewer tiles than the board is wide.
static bool add_shuffles(PlacementIndex *index, Linker *linker, const Group *group) {
    size_t count = index->shuffle_count > 0 ? index->shuffle_count : ORDER_MASK + 1;
    for (int from = 0; from < group->tiles; from++)
        for (int to = 0; to < group->tiles; to++)
            if (from != to && abs(from - to) < index->size.width) {
                linker->shuffle[from][to] = (uint16_t)(count / WORD_BITS);
                count += group->stride;
            }
    assert(count / WORD_BITS <= ORDER_MASK);
    uint16_t *shuffles = realloc(index->shuffles, count * sizeof *shuffles);
    if (!shuffles)
        return false;
    index->shuffles = shuffles;
    index->shuffle_count = count;
    for (int order = 0; order < group->orders; order++)
        shuffles[SAME_ORDER + order] = (uint16_t)order;
    for (int passed = 1; passed < index->size.width; passed++)
        for (int low = 0; low + passed < group->tiles; low++) {
            list_shuffles(index, linker, group, low, low + passed);
            list_shuffles(index, linker, group, low + passed, low);
        }
    return true;
}

static void link_shape(PlacementIndex *index, const Linker *linker, int shape) {
    unsigned filled = index->keys[shape] >> 16;
    Link *links = index->links + (size_t)shape * EDGES_MAX;
    memset(links, 0xff, EDGES_MAX * sizeof *links);
    for (unsigned region = index->keys[shape] & 0xffff; region; region &= region - 1)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int blank = __builtin_ctz(region);
            int tile = linker->neighbour[blank][direction];
            if (tile == NO_CELL || !(filled >> tile & 1))
                continue;
            unsigned after = filled ^ 1U << tile ^ 1U << blank;
            int from = linker->count_of[cells_before(filled, tile)];
            int to = linker->count_of[cells_before(after, blank)];
            links[linker->edge[blank][direction]] =
                shape_with_blank(index, linker->first_shape[after], tile) |
                linker->shuffle[from][to];
        }
}

static bool add_links(PlacementIndex *index, Linker *linker, const Group *group) {
    Link *links = realloc(index->links, (size_t)index->count * EDGES_MAX * sizeof *links);
    if (!links)
        return false;
    index->links = links;
    for (int cell = 0; cell < size_cells(index->size); cell++)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            linker->neighbour[cell][direction] = cell_neighbour(index->size, cell, direction);
            linker->edge[cell][direction] = placement_edge(index->size, cell, direction);
        }
    for (int shape = group->first; shape < index->count; shape++)
        link_shape(index, linker, shape);
    return true;
}

bool placement_add_group(PlacementIndex *index, int tiles, Group *group) {
    assert(tiles <= GROUP_TILES_MAX && size_cells(index->size) <= SMALL_CELLS_MAX);
    if (!index->keys)
        index->keys = malloc(SHAPES_MAX * sizeof *index->keys);
    Linker *linker = index->keys ? calloc(1, sizeof *linker) : NULL;
    if (!linker)
        return false;
    *group = (Group){.tiles = tiles, .orders = permutation_count(tiles), .first = index->count};
    group->stride = (uint32_t)(group->orders + WORD_BITS - 1) / WORD_BITS * WORD_BITS;
    group->origin = (uint32_t)index->bit_count - (uint32_t)group->first * group->stride;
    list_shapes(index, linker, tiles);
    group->count = index->count - group->first;
    index->bit_count += (size_t)group->count * group->stride;
    bool ok = add_shuffles(index, linker, group) && add_links(index, linker, group);
    free(linker);
    return ok;
}

void placement_free(PlacementIndex *index) {
    free(index->links);
    free(index->shuffles);
    free(index->keys);
}
