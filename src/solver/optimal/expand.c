// One position at a time, a search spends its life waiting for the tables and guessing wrong at
// branches. So each step here runs over a whole batch, asks for what the next step will read, and
// has no branch that depends on a look-up.
#include "expand.h"

enum { CANDIDATES_MAX = BATCH * DIRECTIONS };

// A move being tried from one of the parents, and what it does in each view.
typedef struct {
    uint8_t parent;
    uint8_t move; // This is blank * DIRECTIONS + direction.
    uint8_t groups[VIEWS];
    int8_t slack[VIEWS];
    uint8_t costs[VIEWS];
    Placement placements[VIEWS];
} Candidate;

Node expand_root(const Tables *tables, const Board *board, int bound) {
    Node node = {.tiles = packed_board(board),
                 .trail = TRAIL_EMPTY,
                 .blank = (uint8_t)board->blank,
                 .moves_left = (uint8_t)bound};
    for (int view = 0; view < VIEWS; view++) {
        int slack = bound;
        for (int group = 0; group < tables->group_count; group++) {
            int cost = tables_locate(tables, board, view, group, &node.placements[view][group]);
            node.costs[view][group] = (uint8_t)cost;
            slack -= cost;
        }
        node.slack[view] = (int8_t)slack;
    }
    return node;
}

int expand_estimate(const Tables *tables, const Board *board) {
    Node node = expand_root(tables, board, 0);
    int estimate = 0;
    for (int view = 0; view < VIEWS; view++) {
        int sum = 0;
        for (int group = 0; group < tables->group_count; group++)
            sum += node.costs[view][group];
        estimate = max_int(estimate, sum);
    }
    return estimate;
}

// Every move is written, but `next` steps on only past those worth trying, so the others are
// overwritten. That is a filter with no branch, and the later steps filter in the same way.
static size_t list_candidates(const Tables *tables, const Node *parents, int count,
                              Candidate *restrict candidates) {
    Candidate *next = candidates;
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
    return (size_t)(next - candidates);
}

// Follows the candidates in one view, and copies to `kept` those that it does not rule out. A move
// uses up one of the moves left. If it lowers the cost, the slack stays; if it raises it, the slack
// falls by 2, and below 0 the goal is out of reach.
__attribute__((always_inline)) static inline size_t
prune_by_view(const Tables *tables, const Node *parents, int view, Candidate *restrict candidates,
              size_t count, Candidate *restrict kept) {
    const View *seen = &tables->views[view];
    const Link *links[CANDIDATES_MAX];
    uint32_t bits[CANDIDATES_MAX];
    for (size_t i = 0; i < count; i++) {
        const Node *parent = &parents[candidates[i].parent];
        uint8_t group =
            seen->group[packed_tile(parent->tiles, tables->neighbour[candidates[i].move])];
        Placement before = parent->placements[view][group];
        links[i] = placement_link(tables->index.links, before, seen->edge[candidates[i].move]);
        __builtin_prefetch(links[i]);
        candidates[i].groups[view] = group;
        candidates[i].slack[view] = parent->slack[view];
        candidates[i].costs[view] = parent->costs[view][group];
        candidates[i].placements[view] = before;
    }
    for (size_t i = 0; i < count; i++) {
        Placement after =
            placement_follow(tables->index.shuffles, *links[i], candidates[i].placements[view]);
        candidates[i].placements[view] = after;
        bits[i] = placement_bit(&tables->groups[candidates[i].groups[view]], after);
        __builtin_prefetch(&tables->bits[bits[i] / WORD_BITS]);
    }
    Candidate *next = kept;
    for (size_t i = 0; i < count; i++) {
        unsigned cost = candidates[i].costs[view];
        unsigned falls = pattern_db_falls(tables->bits, cost, bits[i]);
        int slack = candidates[i].slack[view] - 2 + 2 * (int)falls;
        *next = candidates[i];
        next->costs[view] = (uint8_t)(cost + 1 - 2 * falls);
        next->slack[view] = (int8_t)slack;
        next += slack >= 0;
    }
    return (size_t)(next - kept);
}

static void make_child(const Tables *tables, const Node *parent, const Candidate *candidate,
                       Node *restrict child) {
    *child = *parent;
    child->blank = tables->neighbour[candidate->move];
    child->tiles = packed_slide(parent->tiles, child->blank, parent->blank);
    child->trail = trail_extend(parent->trail, candidate->move % DIRECTIONS);
    __builtin_prefetch(&tables->worth_trying[child->trail]);
    child->moves_left = parent->moves_left - 1;
    for (int view = 0; view < VIEWS; view++) {
        child->placements[view][candidate->groups[view]] = candidate->placements[view];
        child->costs[view][candidate->groups[view]] = candidate->costs[view];
        child->slack[view] = candidate->slack[view];
    }
}

int expand_nodes(const Tables *tables, const Node *parents, int count, Node *children) {
    Candidate candidates[CANDIDATES_MAX];
    Candidate survivors[CANDIDATES_MAX];
    size_t left = list_candidates(tables, parents, count, candidates);
    left = prune_by_view(tables, parents, 0, candidates, left, survivors);
    left = prune_by_view(tables, parents, 1, survivors, left, candidates);
    for (size_t i = 0; i < left; i++)
        make_child(tables, &parents[candidates[i].parent], &candidates[i], &children[i]);
    return (int)left;
}
