// How each position of a beam was reached. Few positions of an earlier depth have a descendant that
// is still in the beam, so the others are dropped when room runs out. The trail then needs about as
// much memory for a long solution as for a short one.
#ifndef FIFTEEN_TRAIL_H
#define FIFTEEN_TRAIL_H

#include "fifteen/board/moves.h"

// The low two bits are the direction, and the rest is the parent's index at the depth before.
typedef uint32_t Arrival;

typedef struct {
    Arrival *arrivals;
    size_t capacity;
    size_t *starts; // The arrivals of depth d + 1 begin at starts[d].
    int depth;
    uint32_t *new_indices; // Pruning needs room for the indices of two depths.
    size_t width;
} Trail;

// No depth will have more than `width` positions. False if there is no memory. Either way it is to
// be freed.
bool trail_begin(Trail *trail, size_t capacity, size_t width, int depth_limit);
void trail_free(Trail *trail);

// Makes room for the next depth, and returns how many of the `wanted` positions it can have.
int trail_make_room(Trail *trail, int wanted);
// The caller writes the arrivals of the next depth here, and then says how many there are.
Arrival *trail_next(const Trail *trail);
void trail_deepen(Trail *trail, int count);
// Replaces `moves` with the way to this position of the last depth.
void trail_retrace(const Trail *trail, size_t index, Moves *moves);

#endif
