#include "table_ida.h"

#include "ida_pass.h"

#include <assert.h>

// A node remembers only its last few moves, which keeps it small. So a pass gives an opening, and
// the rest is found by another pass from where that ends, at little cost.
SolveStatus table_ida_solve(const Tables *tables, const Board *board, PassLimits limits,
                            Search *search, Moves *moves) {
    Board rest = *board;
    search_raise_bound(search, expand_estimate(tables, board));
    for (int bound = search->progress.lower_bound; bound > 0 && bound != limits.known_length;) {
        Node root = expand_root(tables, &rest, bound);
        PassResult result = ida_pass(tables, &root, search);
        if (result.status != SOLVE_DONE)
            return result.status;
        if (result.opening == TRAIL_EMPTY) {
            bound += 2; // all solutions of a board are odd, or all are even
            search_raise_bound(search, bound);
            search->last_pass_nodes = result.nodes;
            if (result.nodes > limits.pass_nodes && bound != limits.known_length)
                return SOLVE_STOPPED;
            continue;
        }
        for (int back = min_int(bound, TRAIL_MOVES) - 1; back >= 0; back--, bound--) {
            Direction direction = (result.opening >> 2 * back) % DIRECTIONS;
            board_move(&rest, direction);
            moves_add(moves, direction);
        }
    }
    assert(moves->count == 0 || board_equal(&rest, &tables->goal));
    return SOLVE_DONE;
}

int64_t table_ida_forecast(const Search *search, int length) {
    enum { GROWTH = 7 }; // from one pass to the next; hard boards show 5 to 8
    int64_t pass = search->last_pass_nodes;
    int64_t total = 0;
    for (int bound = search->progress.lower_bound; bound < length && total < INT64_MAX / 64;
         bound += 2)
        total += pass *= GROWTH;
    return total;
}
