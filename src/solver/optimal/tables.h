// All that the search looks up for one goal.
#ifndef FIFTEEN_TABLES_H
#define FIFTEEN_TABLES_H

#include "pattern_db.h"
#include "solver/search.h"

#include "fifteen/solver/table_image.h"

enum { GROUPS_MAX = 3, VIEWS = 2 };

// A way to look at the board. A square one, mirrored in a diagonal through the blank's home, needs
// just as many moves, which gives a second lower bound from the same tables. Other boards are seen
// twice as they are.
typedef struct {
    uint8_t cell[SMALL_CELLS_MAX];              // Each cell is seen as this one.
    uint8_t tile[SMALL_CELLS_MAX];              // Each tile is seen as this one.
    uint8_t group[SMALL_CELLS_MAX];             // Each tile is seen in this group.
    uint8_t edge[SMALL_CELLS_MAX * DIRECTIONS]; // [blank * DIRECTIONS + direction]
} View;

// The group of each tile from 1 on, as a letter from a.
typedef struct {
    char groups[SMALL_CELLS_MAX];
} Partition;

// For 4x4. It takes too long to build for one board, so its tables are stored.
#define LARGE_PARTITION ((Partition){"aaaaaaaabbbbbbb"})

typedef struct Tables {
    Board goal;
    Partition partition;
    PlacementIndex index;
    int group_count;
    Group groups[GROUPS_MAX];
    Placement homes[GROUPS_MAX];
    uint64_t *bits; // placement_bit gives an index into these.
    int groups_built;
    PatternBuild build; // This is the work so far on the next group.
    View views[VIEWS];
    bool has_mirror;               // The second view is the mirror image.
    uint8_t *worth_trying;         // Each Trail has a set of directions.
    uint8_t open[SMALL_CELLS_MAX]; // Each cell has the set of directions with no wall.
    uint8_t neighbour[SMALL_CELLS_MAX * DIRECTIONS];
    struct Tables *next; // A solver keeps its tables in a list.
} Tables;

// The partition whose tables take well under a second to build. The size has at most
// SMALL_CELLS_MAX cells.
Partition tables_small_partition(Size size);

// The groups of 7, 7 and 1 that suit a hard 4x4 board. They take a few seconds to build.
Partition tables_medium_partition(const Board *board, const Board *goal);

// Tables with no pattern database yet. NULL if memory runs out.
Tables *tables_new(const Board *goal, Partition partition);
void tables_free(Tables *tables);

// Builds the pattern databases. If it is stopped, the next call goes on from there.
SolveStatus tables_build(Tables *tables, Search *search);
bool tables_are_built(const Tables *tables);
bool tables_have(const Tables *tables, Partition partition);
bool tables_are_small(const Tables *tables);

TableImage tables_image(const Tables *tables);
// Takes over an image in place of building. False, and the image is freed, if it does not fit.
bool tables_adopt(Tables *tables, TableImage image);

// Where one group lies in one view of the board. Returns its cost.
int tables_locate(const Tables *tables, const Board *board, int view, int group, Placement *at);

#endif
