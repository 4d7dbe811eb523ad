// A move changes only the terms of the tile that slides. So its score is that of the position, less
// what the tile costs in the cell that it leaves, plus what it costs in the one that it enters.
#include "score.h"

#include <string.h>

// These are compiled into the loop for each direction, where most of their choices fall away.
#define INLINE __attribute__((always_inline)) static inline

// A cell that a tile slides to or from, and the row or column that it enters or leaves there.
typedef struct {
    size_t cell;
    size_t beside[DIRECTIONS];
    // The line runs from cell `first` to cell `last`, in steps of `step`.
    size_t first;
    size_t last;
    size_t step;
    const Mover *movers;
    const uint8_t (*if_before)[SLOTS];
    const uint8_t (*if_after)[SLOTS];
} Site;

INLINE bool is_vertical(Direction direction) {
    return direction == UP || direction == DOWN;
}

INLINE Site site_of(const ScoreTables *tables, size_t cell, Direction move) {
    const Lines *lines = &tables->lines[is_vertical(move) ? ROWS : COLUMNS];
    const uint8_t *beside = tables->beside[cell];
    size_t line = lines->line[cell];
    size_t width = (size_t)tables->size.width;
    return (Site){.cell = cell,
                  .beside = {beside[UP], beside[LEFT], beside[RIGHT], beside[DOWN]},
                  .first = is_vertical(move) ? line * width : line,
                  .last = is_vertical(move) ? line * width + width - 1
                                            : (size_t)tables->cells - width + line,
                  .step = is_vertical(move) ? 1 : width,
                  .movers = lines->movers[line],
                  .if_before = lines->if_before[line],
                  .if_after = lines->if_after[line]};
}

INLINE int conflict_cost(const Site *site, const uint8_t *tiles, size_t tile) {
    Mover mover = site->movers[tile];
    unsigned shares = 0;
    if (mover.cost == 0)
        return 0;
    for (size_t cell = site->first; cell != site->cell; cell += site->step)
        shares += site->if_before[mover.place][tiles[cell]];
    for (size_t cell = site->last; cell != site->cell; cell -= site->step)
        shares += site->if_after[mover.place][tiles[cell]];
    return (int)(shares * (unsigned)mover.cost / WHOLE_SHARE);
}

// The cell on the `open` side is the other end of the tile's slide.
INLINE int tile_cost(const ScoreTables *tables, const Site *site, const uint8_t *tiles, size_t tile,
                     Direction open) {
    int cost = tables->away[site->cell][tile] + conflict_cost(site, tiles, tile);
#pragma GCC unroll 4
    for (Direction side = UP; side < DIRECTIONS; side++) {
        const Lines *lines = &tables->lines[is_vertical(side) ? COLUMNS : ROWS];
        size_t other = tiles[site->beside[side]];
        if (side != open)
            cost += side == UP || side == LEFT ? lines->adjacent[other][tile]
                                               : lines->adjacent[tile][other];
    }
    return cost;
}

// A tile that the move itself places counts only from the next move on.
INLINE int progress_cost(const ScoreTables *tables, const Position *position, int from, int to) {
    int next_cell = position->next_cell == to ? from : position->next_cell;
    return tables->wander[to][next_cell] - tables->placed_bonus * position->placed;
}

INLINE void score_batch(const ScoreTables *tables, Batch batch, Direction move,
                        int32_t *restrict scores) {
    uint8_t cell = tables->beside[batch.blank][move];
    Site left = site_of(tables, cell, move);
    Site entered = site_of(tables, (size_t)batch.blank, move);
    for (int i = 0; i < batch.count; i++) {
        const Position *position = (const void *)(batch.bytes + (size_t)i * batch.position_bytes);
        const uint8_t *tiles = position->tiles;
        if (position->barred >> move & 1)
            scores[i] = NO_MOVE;
        else
            scores[i] = position->sum + progress_cost(tables, position, batch.blank, cell) +
                        tile_cost(tables, &entered, tiles, tiles[cell], move) -
                        tile_cost(tables, &left, tiles, tiles[cell], direction_opposite(move));
    }
}

void score_moves(const ScoreTables *tables, Batch batch, Direction direction,
                 int32_t *restrict scores) {
#pragma GCC unroll 4
    for (Direction move = UP; move < DIRECTIONS; move++)
        if (move == direction)
            score_batch(tables, batch, move, scores);
}

// The first `placed` tiles of the order are known to be home.
static void find_progress(const ScoreTables *tables, Position *position, int placed) {
    while (placed < tables->cells - 1 &&
           position->tiles[tables->home[tables->order[placed]]] == tables->order[placed])
        placed++;
    const uint8_t *next = memchr(position->tiles, tables->order[placed], (size_t)tables->cells);
    position->placed = (uint8_t)placed;
    position->next_cell = (uint8_t)(next - position->tiles);
}

void score_start(const ScoreTables *tables, const Board *board, Position *position) {
    *position = (Position){0};
    memcpy(position->tiles, board->tiles, (size_t)tables->cells);
    position->tiles[tables->cells] = BLANK;
    find_progress(tables, position, 0);
}

void score_slide(const ScoreTables *tables, Position *position, int from, int to, int score) {
    uint8_t tile = position->tiles[to];
    position->sum = score - progress_cost(tables, position, from, to);
    position->tiles[from] = tile;
    position->tiles[to] = BLANK;
    if (tables->rank[tile] <= position->placed)
        find_progress(tables, position, tables->rank[tile]);
}
