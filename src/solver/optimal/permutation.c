#include "permutation.h"

int permutation_count(int length) {
    int count = 1;
    for (int factor = 2; factor <= length; factor++)
        count *= factor;
    return count;
}

int permutation_rank(const uint8_t *sequence, int length) {
    int rank = 0;
    for (int place = 0; place < length; place++) {
        rank *= length - place;
        for (int later = place + 1; later < length; later++)
            rank += sequence[later] < sequence[place];
    }
    return rank;
}

// Exchanging neighbours changes only their own two digits, a and b. The first thing is the larger
// just when a > b, and then it loses the second from its count: the digits become b and a - 1.
// Otherwise the second gains the first: they become b + 1 and a.
void permutation_list_swaps(int length, int place, uint16_t *swapped) {
    int a_values = length - place;
    int b_values = a_values - 1;
    int tails = permutation_count(b_values - 1);
    for (int head = 0, rank = 0; rank < permutation_count(length); head = rank)
        for (int a = 0; a < a_values; a++)
            for (int b = 0; b < b_values; b++) {
                int digits = a > b ? b * b_values + a - 1 : (b + 1) * b_values + a;
                for (int tail = 0; tail < tails; tail++)
                    swapped[rank++] = (uint16_t)(head + digits * tails + tail);
            }
}
