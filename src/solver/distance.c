// A move changes the distance from the goal by exactly 1, so a walk can be steered to any distance
// by asking the solver after each step. Which shortest solution the solver gives can depend on its
// tables, so the walk uses only lengths.
#include "fifteen/solver/distance.h"

#include "fifteen/board/goal_map.h"

#include <limits.h>
#include <stdlib.h>

// The effort allowed, in boards solved. Each takes longer on a larger board.
enum { SMALL_EFFORT = 60000, MEDIUM_EFFORT = 6000, LARGE_EFFORT = 1500, SMALL_CELLS = 10 };

// Beyond these, proofs take too long for the effort to be spent soon.
enum { FARTHEST_4X4 = 66, FARTHEST_LARGE = 40 };

typedef struct {
    Solver *solver;
    const Board *goal;
    Solution solution;
    int effort_left;
} Walk;

// UNKNOWN unless it can be proven.
static int distance_of(Walk *walk, const Board *board) {
    bool is_solved = solver_solve(walk->solver, board, walk->goal, &DEFAULT_SOLVE_OPTIONS,
                                  &walk->solution) == SOLVE_DONE;
    bool is_proven = is_solved && solution_is_shortest(&walk->solution);
    walk->effort_left -= is_proven ? 1 : LARGE_EFFORT / 8;
    return is_proven ? walk->solution.moves.count : UNKNOWN;
}

// It takes any step toward the wanted distance, and now and then one away, to get out of a corner
// from which no step leads farther.
static bool walk_to(Walk *walk, int distance, bool blank_home, Random *random, Board *board) {
    enum { DETOUR_ODDS = 3 };
    Direction last = DIRECTIONS;
    *board = *walk->goal;
    for (int at = 0; at != distance || (blank_home && board->blank != walk->goal->blank);) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        Board next = *board;
        if (direction_opposite(direction) == last || !board_move(&next, direction))
            continue;
        if (walk->effort_left <= 0)
            return false;
        int reached = distance_of(walk, &next);
        bool is_nearer = abs(reached - distance) < abs(at - distance);
        if (reached != UNKNOWN && (is_nearer || random_below(random, DETOUR_ODDS) == 0)) {
            *board = next;
            at = reached;
            last = reached > distance ? DIRECTIONS : direction;
        }
    }
    return true;
}

// The longest shortest solutions, from published exhaustive searches with the blank in a corner.
static int farthest_known(const Board *goal) {
    static const int BY_SIDES[5][7] = {
        [2] = {[2] = 6, 21, 36, 55, 80}, [3] = {[3] = 31, 53}, [4] = {[4] = 80}};
    int shorter = min_int(goal->size.width, goal->size.height);
    int longer = max_int(goal->size.width, goal->size.height);
    bool is_in_corner = goal_map_for(goal).blank_home == size_cells(goal->size) - 1;
    bool is_listed = shorter < COUNT_OF(BY_SIDES) && longer < COUNT_OF(BY_SIDES[0]) &&
                     BY_SIDES[shorter][longer] > 0;
    return is_in_corner && is_listed ? BY_SIDES[shorter][longer] : INT_MAX;
}

static int effort_for(Size size) {
    if (size_cells(size) <= SMALL_CELLS)
        return SMALL_EFFORT;
    return size_cells(size) <= 12 ? MEDIUM_EFFORT : LARGE_EFFORT;
}

// A walk that has strayed from the blank's home may never come back to it, so then new walks are
// made until one ends there.
static bool walk_until_home(Walk *walk, int distance, Random *random, Board *board) {
    enum { WALKS_MAX = 1000 };
    for (int walks = 0; walks < WALKS_MAX; walks++) {
        walk->effort_left = effort_for(walk->goal->size);
        if (!walk_to(walk, distance, false, random, board))
            return false;
        if (board->blank == walk->goal->blank)
            return true;
    }
    return false;
}

bool distance_scramble(Solver *solver, const Board *goal, int distance, bool blank_home,
                       Random *random, Board *board, Moves *moves, Message *error) {
    Size size = goal->size;
    int limit = size_cells(size) <= 16 ? FARTHEST_4X4 : FARTHEST_LARGE;
    if (blank_home && distance % 2 != 0)
        return fail(error, "the blank takes an even number of moves to come home, so not %d",
                    distance);
    if (distance > farthest_known(goal))
        return fail(error, "no %s board is more than %d moves from this goal",
                    size_write(size).text, farthest_known(goal));
    if (size_cells(size) > 12 && distance > limit)
        return fail(error, "on %s, a distance over %d would take too long to find and prove",
                    size_write(size).text, limit);
    Walk walk = {.solver = solver, .goal = goal, .effort_left = effort_for(size)};
    bool ok = walk_to(&walk, distance, blank_home, random, board);
    if (!ok && blank_home)
        ok = walk_until_home(&walk, distance, random, board);
    if (!ok)
        fail(error, "no %s board was found at a distance of %d%s; there may be none",
             size_write(size).text, distance, blank_home ? " with the blank home" : "");
    moves_reverse(&walk.solution.moves, moves);
    moves_free(&walk.solution.moves);
    return ok;
}
