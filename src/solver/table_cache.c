#include "table_cache.h"

#include <stdlib.h>

Tables *table_cache_find(const Solver *solver, const Board *goal) {
    Tables *tables = solver->tables;
    while (tables && !board_equal(&tables->goal, goal))
        tables = tables->next;
    return tables;
}

// New tables go first, so large ones hide the small ones that came before them.
static Tables *add_tables(Solver *solver, const Board *goal, Partition partition) {
    Tables *tables = tables_new(goal, partition);
    if (tables) {
        tables->next = solver->tables;
        solver->tables = tables;
    }
    return tables;
}

void table_cache_drop(Solver *solver, Tables *tables) {
    Tables **link = &solver->tables;
    while (*link != tables)
        link = &(*link)->next;
    *link = tables->next;
    tables_free(tables);
}

Tables *table_cache_get_large(Solver *solver, const Board *goal) {
    Tables *tables = table_cache_find(solver, goal);
    return tables && tables_are_large(tables) ? tables : add_tables(solver, goal, LARGE_PARTITION);
}

static Tables *load_large(Solver *solver, const Board *goal) {
    bool (*load)(TableImage *) = solver->load_large;
    TableImage image;
    if (!load || !size_equal(goal->size, DEFAULT_SIZE) || !goal_is_standard(goal))
        return NULL;
    solver->load_large = NULL;
    if (!load(&image))
        return NULL;
    Tables *tables = add_tables(solver, goal, LARGE_PARTITION);
    if (!tables)
        free(image.words);
    else if (tables_adopt(tables, image))
        return tables;
    else
        table_cache_drop(solver, tables);
    return NULL;
}

Tables *table_cache_get(Solver *solver, const Board *goal) {
    Tables *tables = table_cache_find(solver, goal);
    if (!tables)
        tables = load_large(solver, goal);
    return tables ? tables : add_tables(solver, goal, tables_small_partition(goal->size));
}
