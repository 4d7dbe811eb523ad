#include "fifteen/solver/solver.h"

#include "solver/optimal/ida_pass.h"

#include "fifteen/puzzle/solvability.h"
#include "fifteen/solver/guided.h"

#include <unistd.h>

bool solver_handles(Size size) {
    return size.width <= SOLVER_SIDE_MAX && size.height <= SOLVER_SIDE_MAX;
}

SolveStatus solver_prepare(Solver *solver, Size size, const SearchOptions *search) {
    if (!solver_handles(size))
        return SOLVE_TOO_LARGE;
    Tables **tables = &solver->tables[size.height][size.width];
    return *tables ? SOLVE_DONE : tables_build(size, search, tables);
}

void solver_free(Solver *solver) {
    for (int height = 0; height <= SOLVER_SIDE_MAX; height++)
        for (int width = 0; width <= SOLVER_SIDE_MAX; width++)
            tables_free(solver->tables[height][width]);
    *solver = (Solver){0};
}

static int core_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

// A node remembers only its last few moves, which keeps it small. So a ida_pass gives an opening,
// and the rest is found by sweeping again from where that ends, at little cost.
static SolveStatus find_moves(const Tables *tables, Board board, SearchOptions search,
                              Moves *moves) {
    Node root = expand_root(tables, &board, 0);
    for (int bound = -min_int(root.slack[0], root.slack[1]); bound > 0;) {
        root = expand_root(tables, &board, bound);
        PassResult result = ida_pass(tables, &root, &search);
        if (result.status != SOLVE_DONE)
            return result.status;
        if (result.opening == TRAIL_EMPTY) {
            bound += 2; // all solutions of a board are odd, or all are even
            continue;
        }
        for (int back = min_int(bound, TRAIL_MOVES) - 1; back >= 0; back--, bound--) {
            Direction direction = (result.opening >> 2 * back) % DIRECTIONS;
            board_move(&board, direction);
            if (!moves_add(moves, direction))
                return SOLVE_NO_MEMORY;
        }
    }
    return SOLVE_DONE;
}

// Relays a search's questions with a lower bound that never falls.
typedef struct {
    const SearchOptions *search;
    int lower_bound;
} Relay;

static bool relay_question(void *context, int lower_bound) {
    Relay *relay = context;
    relay->lower_bound = max_int(relay->lower_bound, lower_bound);
    return search_goes_on(relay->search, relay->lower_bound);
}

SolveStatus solver_shortest(Solver *solver, const Board *board, const SearchOptions *search,
                            Moves *moves) {
    if (!parity_solvable(board))
        return SOLVE_UNSOLVABLE;
    SolveStatus status =
        goal_is_standard(board) ? SOLVE_DONE : solver_prepare(solver, board->size, search);
    Moves found = {0};
    if (status == SOLVE_DONE && !goal_is_standard(board)) {
        int threads = search->threads > 0 ? search->threads : core_count();
        SearchOptions relayed = {clamp_int(threads, 1, SOLVER_THREADS_MAX),
                                 search->keep_going ? relay_question : NULL, &(Relay){search, 0}};
        status = find_moves(solver->tables[board->size.height][board->size.width], *board, relayed,
                            &found);
    }
    if (status == SOLVE_DONE) {
        moves->count = 0;
        status = moves_append(moves, &found) ? SOLVE_DONE : SOLVE_NO_MEMORY;
    }
    moves_free(&found);
    return status;
}

bool solver_estimate(Solver *solver, const Board *board, const SearchOptions *search,
                     Moves *moves) {
    Board rest = *board;
    Moves ending = {0};
    moves->count = 0;
    bool ok = guided_solve(&rest, 0, moves) &&
              (solver_shortest(solver, &rest, search, &ending) == SOLVE_DONE ||
               guided_solve(&rest, stage_count(rest.size) - 1, &ending)) &&
              moves_append(moves, &ending);
    moves_free(&ending);
    return ok;
}
