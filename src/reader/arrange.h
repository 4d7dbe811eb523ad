// How the rows of a body are shared out among its boards.
#ifndef FIFTEEN_ARRANGE_H
#define FIFTEEN_ARRANGE_H

#include "rows.h"

// The rows of one board. Rows past the most that a board can have are counted, and not kept.
typedef struct {
    Span rows[SIDE_MAX];
    int height;
} Draft;

typedef enum { ARRANGED_IN_TURN, ARRANGED_IN_ONE_LIST, ARRANGED_SIDE_BY_SIDE } Order;

typedef struct {
    Rows body;
    int boards;
    Order order;
} Arrangement;

// A body that cannot be shared out evenly is taken as one board, which then has tiles twice.
Arrangement arrangement_of(Rows body);
// The rows of one of the boards, counting from 0.
Draft arrangement_draft(const Arrangement *arrangement, int board);

// The rows that are kept.
Rows draft_rows(Draft *draft);

#endif
