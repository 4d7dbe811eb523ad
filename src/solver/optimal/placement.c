#include "placement.h"

#include "fifteen/base/text.h"

#include <stdlib.h>
#include <string.h>

static int count_bits(unsigned bits) {
    return __builtin_popcount(bits);
}

static int filled_before(unsigned filled, int cell) {
    return count_bits(filled & ((1U << cell) - 1));
}

int placement_edge(Size size, int cell, Direction direction) {
    int first = direction == UP ? cell - size.width : cell - (direction == LEFT);
    bool is_vertical = direction == UP || direction == DOWN;
    return is_vertical ? EDGES_MAX / 2 + first : first - first / size.width;
}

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

static int compare_keys(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static Placement find_shape(const PlacementIndex *index, Group group, unsigned filled, int blank) {
    uint32_t key = filled << 16 | region_around(index->size, filled, blank);
    const uint32_t *found =
        bsearch(&key, index->keys + group.first, (size_t)group.count, sizeof key, compare_keys);
    return (Placement)(found - index->keys) << ORDER_BITS;
}

static uint16_t order_number(const uint8_t *sequence, int length) {
    int number = 0;
    for (int i = 0; i < length; i++) {
        number *= length - i;
        for (int later = i + 1; later < min_int(length, GROUP_TILES_MAX); later++)
            number += sequence[later] < sequence[i];
    }
    return (uint16_t)number;
}

static void order_sequence(int number, int length, uint8_t *sequence) {
    for (int i = length - 1; i >= 0; i--) {
        sequence[i] = (uint8_t)(number % (length - i));
        number /= length - i;
        for (int later = i + 1; later < length; later++)
            if (sequence[later] >= sequence[i])
                sequence[later]++;
    }
}

Placement placement_locate(const PlacementIndex *index, Group group, const int cells[], int blank) {
    unsigned filled = 0;
    for (int tile = 0; tile < group.tiles; tile++)
        filled |= 1U << cells[tile];
    uint8_t sequence[GROUP_TILES_MAX] = {0};
    for (int tile = 0; tile < group.tiles; tile++)
        sequence[filled_before(filled, cells[tile])] = (uint8_t)tile;
    return find_shape(index, group, filled, blank) | order_number(sequence, group.tiles);
}

static int list_shapes(Size size, int tiles, uint32_t *keys) {
    unsigned all = (1U << size_cells(size)) - 1;
    int count = 0;
    for (unsigned filled = 0; filled <= all; filled++)
        for (unsigned open = count_bits(filled) == tiles ? all & ~filled : 0; open;) {
            unsigned region = region_around(size, filled, __builtin_ctz(open));
            keys[count++] = filled << 16 | region;
            open &= ~region;
        }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    return count;
}

// The shuffle that takes the tile at place `from` in the order to place `to`.
static int shuffle_number(int tiles, int from, int to) {
    return from == to ? SAME_ORDER : ((tiles - 1) * GROUP_TILES_MAX + from) * GROUP_TILES_MAX + to;
}

static void list_shuffles(uint16_t *shuffles, Group group) {
    for (int order = 0; order < group.orders; order++)
        for (int from = 0; from < group.tiles; from++)
            for (int to = 0; to < group.tiles; to++) {
                uint8_t sequence[GROUP_TILES_MAX] = {0};
                order_sequence(order, group.tiles, sequence);
                uint8_t moving = sequence[from];
                for (int at = from, step = to > from ? 1 : -1; at != to; at += step)
                    sequence[at] = sequence[at + step];
                sequence[to] = moving;
                shuffles[shuffle_number(group.tiles, from, to) * ORDERS_MAX + order] =
                    order_number(sequence, group.tiles);
            }
}

static void link_shape(PlacementIndex *index, Group group, int shape) {
    unsigned filled = index->keys[shape] >> 16;
    Link *links = index->links + (size_t)shape * EDGES_MAX;
    memset(links, 0xff, EDGES_MAX * sizeof *links);
    for (unsigned region = index->keys[shape] & 0xffff; region; region &= region - 1)
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int blank = __builtin_ctz(region);
            int tile = cell_neighbour(index->size, blank, direction);
            if (tile == NO_CELL || !(filled >> tile & 1))
                continue;
            unsigned after = filled ^ 1U << tile ^ 1U << blank;
            int shuffle = shuffle_number(group.tiles, filled_before(filled, tile),
                                         filled_before(after, blank));
            links[placement_edge(index->size, blank, direction)] =
                find_shape(index, group, after, tile) | (Link)shuffle;
        }
}

bool placement_add_group(PlacementIndex *index, int tiles, Group *group) {
    enum { SHAPES_MAX = 1 << 16, SHUFFLES = GROUP_TILES_MAX * GROUP_TILES_MAX * GROUP_TILES_MAX };
    if (index->count == 0) {
        index->keys = malloc(SHAPES_MAX * sizeof *index->keys);
        index->shuffles = malloc(sizeof *index->shuffles * SHUFFLES * ORDERS_MAX);
    }
    if (!index->keys || !index->shuffles)
        return false;
    *group = (Group){tiles, 1, index->count,
                     list_shapes(index->size, tiles, index->keys + index->count)};
    for (int i = 2; i <= tiles; i++)
        group->orders *= i;
    index->count += group->count;
    Link *links = realloc(index->links, (size_t)index->count * EDGES_MAX * sizeof *links);
    if (!links)
        return false;
    index->links = links;
    list_shuffles(index->shuffles, *group);
    for (int shape = group->first; shape < index->count; shape++)
        link_shape(index, *group, shape);
    return true;
}

void placement_free(PlacementIndex *index) {
    free(index->links);
    free(index->shuffles);
    free(index->keys);
}
