// One position at a time, a search spends its life waiting for the tables and guessing wrong at
// branches. So each step here runs over a whole batch, asks for what the next step will read, and
// has no branch that depends on a look-up.
#include "expand.h"

enum { TRIALS_MAX = BATCH * DIRECTIONS, COST_SHIFT = 30, PLACEMENT_MASK = (1 << COST_SHIFT) - 1 };

// A move being tried from one of the parents, and what it does in each view.
typedef struct {
    uint8_t parent;
    uint8_t move; // blank * DIRECTIONS + direction
    uint8_t groups[VIEWS];
    int8_t spare[VIEWS];
    Standing standings[VIEWS];
} Trial;

Node node_root(const Tables *tables, const Board *board, int bound) {
    Node node = {.tiles = packed_board(board),
                 .trail = TRAIL_EMPTY,
                 .blank = (uint8_t)board->blank,
                 .moves_left = (uint8_t)bound};
    for (int view = 0; view < VIEWS; view++) {
        int spare = bound;
        for (int group = 0; group < tables->group_count; group++) {
            Placement placement;
            int cost = tables_locate(tables, board, view, group, &placement);
            node.standings[view][group] = (Standing)cost << COST_SHIFT | placement;
            spare -= cost;
        }
        node.spare[view] = (int8_t)spare;
    }
    return node;
}

static size_t list_trials(const Tables *tables, const Node *parents, int count,
                          Trial *restrict trials) {
    Trial *next = trials;
    for (int i = 0; i < count; i++) {
        unsigned worth_trying =
            tables->worth_trying[parents[i].trail] & tables->open[parents[i].blank];
#pragma GCC unroll 4
        for (int direction = DOWN; direction >= UP; direction--) {
            next->parent = (uint8_t)i;
            next->move = (uint8_t)(parents[i].blank * DIRECTIONS + direction);
            next += worth_trying >> direction & 1;
        }
    }
    return (size_t)(next - trials);
}

// Follows the trials in one view, and copies to `kept` those that it does not rule out.
__attribute__((always_inline)) static inline size_t sift(const Tables *tables, const Node *parents,
                                                         int view, Trial *restrict trials,
                                                         size_t count, Trial *restrict kept) {
    const View *seen = &tables->views[view];
    const Link *links[TRIALS_MAX];
    Placement after[TRIALS_MAX];
    for (size_t i = 0; i < count; i++) {
        const Node *parent = &parents[trials[i].parent];
        uint8_t group = seen->group[packed_tile(parent->tiles, tables->neighbour[trials[i].move])];
        Standing before = parent->standings[view][group];
        links[i] =
            shapes_link(tables->shapes.links, before & PLACEMENT_MASK, seen->edge[trials[i].move]);
        __builtin_prefetch(links[i]);
        trials[i].groups[view] = group;
        trials[i].spare[view] = parent->spare[view];
        trials[i].standings[view] = before;
    }
    for (size_t i = 0; i < count; i++) {
        after[i] = shapes_follow(tables->shapes.shuffles, *links[i], trials[i].standings[view]);
        __builtin_prefetch(&tables->bits[after[i] / 64]);
    }
    Trial *next = kept;
    for (size_t i = 0; i < count; i++) {
        unsigned cost = trials[i].standings[view] >> COST_SHIFT;
        unsigned falls = pattern_falls(tables->bits, cost, after[i]);
        int spare = trials[i].spare[view] - 2 + 2 * (int)falls;
        *next = trials[i];
        next->standings[view] = (cost + 1 - 2 * falls) << COST_SHIFT | after[i];
        next->spare[view] = (int8_t)spare;
        next += spare >= 0;
    }
    return (size_t)(next - kept);
}

static void make_child(const Tables *tables, const Node *parent, const Trial *trial,
                       Node *restrict child) {
    *child = *parent;
    child->blank = tables->neighbour[trial->move];
    child->tiles = packed_slide(parent->tiles, child->blank, parent->blank);
    child->trail = trail_extend(parent->trail, trial->move % DIRECTIONS);
    __builtin_prefetch(&tables->worth_trying[child->trail]);
    child->moves_left = parent->moves_left - 1;
    for (int view = 0; view < VIEWS; view++) {
        child->standings[view][trial->groups[view]] = trial->standings[view];
        child->spare[view] = trial->spare[view];
    }
}

int node_expand(const Tables *tables, const Node *parents, int count, Node *children) {
    Trial trials[TRIALS_MAX];
    Trial sifted[TRIALS_MAX];
    size_t left = list_trials(tables, parents, count, trials);
    left = sift(tables, parents, 0, trials, left, sifted);
    left = sift(tables, parents, 1, sifted, left, trials);
    for (size_t i = 0; i < left; i++)
        make_child(tables, &parents[trials[i].parent], &trials[i], &children[i]);
    return (int)left;
}
