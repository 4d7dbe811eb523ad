#include "weights.h"

static const Weights SMALL = {34, 47, 44, 55, -55, 1024, 90, 7, 254, 161, 101, 43};
static const Weights MEDIUM = {37, 59, 40, 196, -169, 1887, 134, 2, 146, 100, 176, 7};
static const Weights LARGE = {39, 56, 63, -1, -216, 2181, 166, 17, 327, 161, 306, 8};

const Weights *weights_for(Size size) {
    int cells = size_cells(size);
    return cells <= 30 ? &SMALL : cells <= 64 ? &MEDIUM : &LARGE;
}
