#include "fifteen/board/goal.h"

#include <assert.h>
#include <strings.h>

const char *const GOAL_NAMES[NAMED_GOALS + 1] = {"standard", "blank-first", "spiral", "snake",
                                                 "custom"};

Board goal_standard(Size size) {
    Board goal = {.size = size, .blank = size_cells(size) - 1};
    for (int cell = 0; cell < goal.blank; cell++)
        goal.tiles[cell] = (uint8_t)(cell + 1);
    return goal;
}

static Board blank_first(Size size) {
    Board goal = {.size = size, .blank = 0};
    for (int cell = 0; cell < size_cells(size); cell++)
        goal.tiles[cell] = (uint8_t)cell;
    return goal;
}

// Lays the tiles in a line, and turns right at each wall or tile.
static Board spiral(Size size) {
    static const Direction CLOCKWISE[] = {RIGHT, DOWN, LEFT, UP};
    Board goal = {.size = size, .blank = 0};
    for (int tile = 1, turns = 0; tile < size_cells(size); tile++) {
        int next = cell_neighbour(size, goal.blank, CLOCKWISE[turns % 4]);
        if (next == NO_CELL || goal.tiles[next] != BLANK) {
            turns++;
            next = cell_neighbour(size, goal.blank, CLOCKWISE[turns % 4]);
        }
        goal.tiles[goal.blank] = (uint8_t)tile;
        goal.blank = next;
    }
    return goal;
}

static Board snake(Size size) {
    Board goal = goal_standard(size);
    for (int row = 1; row < size.height; row += 2)
        for (int column = 0; column < size.width / 2; column++)
            board_swap(&goal, row * size.width + column, (row + 1) * size.width - 1 - column);
    return goal;
}

Board goal_named(GoalKind kind, Size size) {
    static Board (*const MAKERS[NAMED_GOALS])(Size) = {goal_standard, blank_first, spiral, snake};
    assert(kind < NAMED_GOALS);
    return MAKERS[kind](size);
}

GoalKind goal_kind_named(const char *name) {
    for (GoalKind kind = 0; kind < NAMED_GOALS; kind++)
        if (strcasecmp(name, GOAL_NAMES[kind]) == 0)
            return kind;
    if (strcasecmp(name, "solved") == 0)
        return GOAL_STANDARD;
    return strcasecmp(name, "snail") == 0 ? GOAL_SPIRAL : GOAL_CUSTOM;
}

GoalKind goal_kind(const Board *goal) {
    for (GoalKind kind = 0; kind < NAMED_GOALS; kind++) {
        Board named = goal_named(kind, goal->size);
        if (board_equal(goal, &named))
            return kind;
    }
    return GOAL_CUSTOM;
}

bool goal_is_standard(const Board *goal) {
    Board standard = goal_standard(goal->size);
    return board_equal(goal, &standard);
}

Board goal_resized(const Board *goal, Size size) {
    if (size_equal(goal->size, size))
        return *goal;
    GoalKind kind = goal_kind(goal);
    return goal_named(kind == GOAL_CUSTOM ? GOAL_STANDARD : kind, size);
}

// On small boards two names can be one goal, which then comes up only under the first.
Board goal_next(const Board *goal, const Board *own) {
    for (GoalKind kind = goal_kind(goal) + 1; kind < NAMED_GOALS; kind++) {
        Board next = goal_named(kind, goal->size);
        if (goal_kind(&next) == kind)
            return next;
    }
    return goal_kind(own) == GOAL_CUSTOM && goal_kind(goal) != GOAL_CUSTOM
               ? *own
               : goal_standard(goal->size);
}

Message goal_write(const Board *goal) {
    GoalKind kind = goal_kind(goal);
    return kind == GOAL_CUSTOM ? board_write(goal) : message("%s", GOAL_NAMES[kind]);
}
