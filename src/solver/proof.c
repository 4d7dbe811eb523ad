// A proof within a fixed effort, for those who have no use for a solution that is only short.
#include "solver/optimal/manhattan_ida.h"

SolveStatus solver_prove(const Board *board, const Board *goal, Effort *effort,
                         const SolveOptions *options, Solution *solution) {
    Search search = search_begin(options);
    search_raise_bound(&search, board_distance(board, goal));
    SolveStatus status = SOLVE_DONE;
    if (search.progress.lower_bound != effort->known_length)
        status = manhattan_ida_solve(board, goal, effort, &search, &solution->moves);
    solution->lower_bound = search.progress.lower_bound;
    return status;
}
