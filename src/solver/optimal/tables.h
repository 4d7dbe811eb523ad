// All that the search looks up for one size of board.
#ifndef FIFTEEN_TABLES_H
#define FIFTEEN_TABLES_H

#include "move_pruning.h"
#include "pattern_db.h"

enum { GROUPS_MAX = 3, VIEWS = 2 };

// A way to look at the board. A square one, mirrored in its diagonal, needs just as many moves,
// which gives a second lower bound from the same tables. Other boards are seen twice as they are.
typedef struct {
    uint8_t cell[SMALL_CELLS_MAX];              // where each cell is seen
    uint8_t tile[SMALL_CELLS_MAX];              // what each tile is seen as
    uint8_t group[SMALL_CELLS_MAX];             // by tile
    uint8_t edge[SMALL_CELLS_MAX * DIRECTIONS]; // by blank and direction
} View;

typedef struct Tables {
    PlacementIndex index;
    int group_count;
    Group groups[GROUPS_MAX];
    Placement homes[GROUPS_MAX];
    uint64_t *bits; // by placement
    View views[VIEWS];
    uint8_t *worth_trying;         // by trail
    uint8_t open[SMALL_CELLS_MAX]; // by blank: the set of directions with no wall
    uint8_t neighbour[SMALL_CELLS_MAX * DIRECTIONS];
} Tables;

SolveStatus tables_build(Size size, const SearchOptions *search, Tables **built);
void tables_free(Tables *tables);
// Where one group lies in one view of the board. Returns its cost.
int tables_locate(const Tables *tables, const Board *board, int view, int group, Placement *at);

#endif
