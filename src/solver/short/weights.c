#include "weights.h"

#define FOR_SMALL(name, small, medium, large) small,
#define FOR_MEDIUM(name, small, medium, large) medium,
#define FOR_LARGE(name, small, medium, large) large,

const Weights *weights_for(Size size) {
    static const Weights BY_SIZE[] = {
        {WEIGHT_LIST(FOR_SMALL)}, {WEIGHT_LIST(FOR_MEDIUM)}, {WEIGHT_LIST(FOR_LARGE)}};
    if (size_cells(size) <= 30)
        return &BY_SIZE[0];
    return size_cells(size) <= 81 ? &BY_SIZE[1] : &BY_SIZE[2];
}
