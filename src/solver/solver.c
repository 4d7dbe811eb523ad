#include "fifteen/solver/solver.h"

#include "search.h"
#include "solver/optimal/table_cache.h"

#include "fifteen/board/goal.h"

const char *const METHOD_NAMES[NAMED_METHODS] = {"optimal", "short", "guided", "hand"};

bool solution_is_shortest(const Solution *solution) {
    return solution->moves.count == solution->lower_bound;
}

bool solver_always_proves(Size size) {
    return size_cells(size) <= 12 || size_equal(size, DEFAULT_SIZE);
}

SolveStatus solver_build_large(Solver *solver, const SolveOptions *options, TableImage *image) {
    Board goal = goal_standard(DEFAULT_SIZE);
    Search search = search_begin(options);
    Tables *tables = table_cache_get_with(&solver->tables, &goal, LARGE_PARTITION);
    SolveStatus status = tables ? tables_build(tables, &search) : SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE)
        *image = tables_image(tables);
    return status;
}

void solver_free(Solver *solver) {
    while (solver->tables)
        table_cache_drop(&solver->tables, solver->tables);
    solver->untabled_nodes = 0;
}
