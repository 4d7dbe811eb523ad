// Numbers the orders of a few things by their Lehmer code. Each digit of the code counts the later
// things that are smaller, and the digits make a number in the factorial base. So the order
// 2 0 3 1 has the digits 2 0 1 0, and the number 2 * 3! + 0 * 2! + 1 * 1! = 13.
#ifndef FIFTEEN_PERMUTATION_H
#define FIFTEEN_PERMUTATION_H

#include <stdint.h>

int permutation_count(int length);
int permutation_rank(const uint8_t *sequence, int length);
// Fills `swapped`, for each rank, with the rank after the things at `place` and `place` + 1 have
// been exchanged.
void permutation_list_swaps(int length, int place, uint16_t *swapped);

#endif
