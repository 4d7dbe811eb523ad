#include "fifteen/base/random.h"

// SplitMix64, by Steele, Lea and Flood.
uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

int random_below(Random *random, int limit) {
    // Taking the remainder has a bias, but it is below 2^-33.
    return (int)(random_next(random) % (uint64_t)limit);
}

// Fifteen digits are as many as a spreadsheet keeps.
uint64_t random_seed(Random *random) {
    return random_next(random) % UINT64_C(1000000000000000);
}
