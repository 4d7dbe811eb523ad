#include "table_cache.h"

#include "fifteen/board/goal.h"

#include <stdlib.h>

Tables *table_cache_find(Tables *const *cache, const Board *goal) {
    Tables *found = NULL;
    for (Tables *tables = *cache; tables; tables = tables->next)
        if (board_equal(&tables->goal, goal) && !(found && tables_are_built(found)))
            found = tables;
    return found;
}

// New tables go first, so larger ones hide the small ones that came before them.
static Tables *add_tables(Tables **cache, const Board *goal, Partition partition) {
    Tables *tables = tables_new(goal, partition);
    if (tables) {
        tables->next = *cache;
        *cache = tables;
    }
    return tables;
}

void table_cache_drop(Tables **cache, Tables *tables) {
    Tables **link = cache;
    while (*link != tables)
        link = &(*link)->next;
    *link = tables->next;
    tables_free(tables);
}

Tables *table_cache_get_with(Tables **cache, const Board *goal, Partition partition) {
    Tables *tables = *cache;
    while (tables && !(board_equal(&tables->goal, goal) && tables_have(tables, partition)))
        tables = tables->next;
    return tables ? tables : add_tables(cache, goal, partition);
}

static Tables *load_large(Tables **cache, TableLoader *loader, const Board *goal) {
    TableLoader load = *loader;
    TableImage image;
    if (!load || !size_equal(goal->size, DEFAULT_SIZE) || !goal_is_standard(goal))
        return NULL;
    *loader = NULL;
    if (!load(&image))
        return NULL;
    Tables *tables = add_tables(cache, goal, LARGE_PARTITION);
    if (!tables)
        free(image.words);
    else if (tables_adopt(tables, image))
        return tables;
    else
        table_cache_drop(cache, tables);
    return NULL;
}

Tables *table_cache_get(Tables **cache, TableLoader *loader, const Board *goal) {
    Tables *tables = table_cache_find(cache, goal);
    if (!tables)
        tables = load_large(cache, loader, goal);
    return tables ? tables : add_tables(cache, goal, tables_small_partition(goal->size));
}
