#include "trail.h"

#include "fifteen/base/machine.h"

#include <stdlib.h>

// While the trail is pruned, this bit marks an arrival that has a descendant in the beam.
#define IS_NEEDED UINT32_C(0x80000000)

bool trail_begin(Trail *trail, size_t capacity, size_t width, int depth_limit) {
    *trail = (Trail){.arrivals = machine_allocate_huge(capacity * sizeof(Arrival)),
                     .capacity = capacity,
                     .starts = calloc((size_t)depth_limit + 1, sizeof(size_t)),
                     .new_indices = malloc(2 * width * sizeof(uint32_t)),
                     .width = width};
    return trail->arrivals && trail->starts && trail->new_indices;
}

void trail_free(Trail *trail) {
    free(trail->arrivals);
    free(trail->starts);
    free(trail->new_indices);
}

static size_t parent_of(Arrival arrival) {
    return (arrival & ~IS_NEEDED) >> 2;
}

static void mark_ancestors(Trail *trail) {
    const size_t *starts = trail->starts;
    for (size_t i = starts[trail->depth - 1]; i < starts[trail->depth]; i++)
        trail->arrivals[i] |= IS_NEEDED;
    for (int depth = trail->depth - 1; depth > 0; depth--) {
        Arrival *parents = trail->arrivals + starts[depth - 1];
        for (size_t i = starts[depth]; i < starts[depth + 1]; i++)
            if (trail->arrivals[i] & IS_NEEDED)
                parents[parent_of(trail->arrivals[i])] |= IS_NEEDED;
    }
}

// The last depth keeps all of its arrivals, so the beam's own indices stay good.
static void drop_unmarked(Trail *trail) {
    uint32_t *of_parents = trail->new_indices;
    uint32_t *of_children = trail->new_indices + trail->width;
    of_parents[0] = 0; // The start has no arrival.
    size_t kept = 0;
    for (int depth = 0; depth < trail->depth; depth++) {
        size_t first = trail->starts[depth];
        trail->starts[depth] = kept;
        for (size_t i = first; i < trail->starts[depth + 1]; i++) {
            Arrival arrival = trail->arrivals[i];
            if (!(arrival & IS_NEEDED))
                continue;
            of_children[i - first] = (uint32_t)(kept - trail->starts[depth]);
            trail->arrivals[kept++] = of_parents[parent_of(arrival)] << 2 | (arrival & 3);
        }
        uint32_t *spare = of_parents;
        of_parents = of_children;
        of_children = spare;
    }
    trail->starts[trail->depth] = kept;
}

static size_t room_left(const Trail *trail) {
    return trail->capacity - trail->starts[trail->depth];
}

// If pruning frees too little, the beam narrows, and so more can be pruned next time.
int trail_make_room(Trail *trail, int wanted) {
    if (room_left(trail) >= (size_t)wanted)
        return wanted;
    mark_ancestors(trail);
    drop_unmarked(trail);
    return (int)min_int64(wanted, (int64_t)room_left(trail) / 2);
}

Arrival *trail_next(const Trail *trail) {
    return trail->arrivals + trail->starts[trail->depth];
}

void trail_deepen(Trail *trail, int count) {
    trail->starts[trail->depth + 1] = trail->starts[trail->depth] + (size_t)count;
    trail->depth++;
}

void trail_retrace(const Trail *trail, size_t index, Moves *moves) {
    Moves back = {0};
    for (int depth = trail->depth - 1; depth >= 0; depth--) {
        Arrival arrival = trail->arrivals[trail->starts[depth] + index];
        moves_add(&back, direction_opposite(arrival & 3));
        index = parent_of(arrival);
    }
    moves_reverse(&back, moves);
    moves_free(&back);
}
