// The length of the best solution of a puzzle that is known.
#ifndef FIFTEEN_PAR_H
#define FIFTEEN_PAR_H

#include <stdbool.h>

typedef struct {
    int moves; // This is UNKNOWN until the solver has answered.
    bool is_proven;
    bool is_settled; // The solver has been asked, or need not be.
} Par;

#endif
