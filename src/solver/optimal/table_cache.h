// The list of tables that a solver keeps. Goals here are mapped ones, so all the goals of a size
// with the blank in one place share their tables. The tables that are returned may not be built
// yet.
#ifndef FIFTEEN_TABLE_CACHE_H
#define FIFTEEN_TABLE_CACHE_H

#include "tables.h"

// The newest built tables for this goal, or else any that are half built, or else NULL.
Tables *table_cache_find(Tables *const *cache, const Board *goal);
// Those, or else the stored large ones, or else new small ones. NULL if memory runs out. The loader
// is set to NULL once it has been asked.
Tables *table_cache_get(Tables **cache, TableLoader *loader, const Board *goal);
// The tables with this partition, which are added if need be. NULL if memory runs out.
Tables *table_cache_get_with(Tables **cache, const Board *goal, Partition partition);
// Takes them out of the list, and frees them.
void table_cache_drop(Tables **cache, Tables *tables);

#endif
