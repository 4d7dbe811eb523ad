#include "table_ida.h"

#include "ida_pass.h"

#include <assert.h>

// A node remembers only its last few moves, which keeps it small. So a pass gives an opening, and
// the rest is found by another pass from where that ends, at little cost.
SolveStatus table_ida_solve(const Tables *tables, const Board *board, int64_t node_limit,
                            Search *search, Moves *moves) {
    Board rest = *board;
    search_raise_bound(search, expand_estimate(tables, board));
    for (int bound = search->progress.lower_bound; bound > 0;) {
        Node root = expand_root(tables, &rest, bound);
        PassResult result = ida_pass(tables, &root, search);
        if (result.status != SOLVE_DONE)
            return result.status;
        if (result.opening == TRAIL_EMPTY) {
            bound += 2; // all solutions of a board are odd, or all are even
            search_raise_bound(search, bound);
            if (result.nodes > node_limit)
                return SOLVE_STOPPED;
            continue;
        }
        for (int back = min_int(bound, TRAIL_MOVES) - 1; back >= 0; back--, bound--) {
            Direction direction = (result.opening >> 2 * back) % DIRECTIONS;
            board_move(&rest, direction);
            if (!moves_add(moves, direction))
                return SOLVE_NO_MEMORY;
        }
    }
    assert(board_equal(&rest, &tables->goal));
    return SOLVE_DONE;
}
