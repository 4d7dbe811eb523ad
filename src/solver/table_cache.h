// The list of tables that a solver keeps: which to use for a goal, and where they come from. Goals
// here are mapped ones, so all the goals of a size with the blank in one place share their tables.
#ifndef FIFTEEN_TABLE_CACHE_H
#define FIFTEEN_TABLE_CACHE_H

#include "solver/optimal/tables.h"

// The best tables that have been made for this goal, built or half built. NULL if there are none.
Tables *table_cache_find(Tables *const *cache, const Board *goal);
// The same, or else the stored large ones, or else new small ones. NULL if memory runs out.
// The loader is set to NULL once it has been asked.
Tables *table_cache_get(Tables **cache, TableLoader *loader, const Board *goal);
// Large tables for a 4x4 goal, built or not. NULL if memory runs out.
Tables *table_cache_get_large(Tables **cache, const Board *goal);
void table_cache_drop(Tables **cache, Tables *tables);

#endif
