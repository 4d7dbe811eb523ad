#include "weights.h"

static const Weights SMALL = {34, 47, 44, -1, 27, 55, -55, 1024, 90, 7, 254, 161, 101, 43};
static const Weights MEDIUM = {37, 53, 71, 1, -20, 159, -131, 2065, 178, 9, 309, 131, 206, 9};
static const Weights LARGE = {33, 62, 42, 0, 0, 14, 0, 1600, 140, 13, 310, 140, 240, 4};

const Weights *weights_for(Size size) {
    int cells = size_cells(size);
    return cells <= 30 ? &SMALL : cells <= 64 ? &MEDIUM : &LARGE;
}
