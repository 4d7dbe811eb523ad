#include "weights.h"

static const Weights SMALL = {36, 52, 31, -1, -57, -23, 144, 287, 1244, 92, 12, 169, 168, 106, 39};
static const Weights MEDIUM = {37,   59,  40, 196, -169, -100, 450, 340,
                               1887, 134, 2,  146, 100,  176,  7};
static const Weights LARGE = {39,   56,  63, -1,  -216, -100, 550, 420,
                              2181, 166, 17, 327, 161,  306,  8};

const Weights *weights_for(Size size) {
    int cells = size_cells(size);
    return cells <= 30 ? &SMALL : cells <= 81 ? &MEDIUM : &LARGE;
}
