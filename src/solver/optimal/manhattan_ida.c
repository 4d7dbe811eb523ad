// Two tiles are in linear conflict when both are in their home row, or both in their home column,
// but in the wrong order. One must step out of the line and back, which takes two moves that the
// Manhattan distance does not count. The idea is Hansson, Mayer and Yung's.
#include "manhattan_ida.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES_PER_CHECK = 1 << 16,
    // Each pass is taken to be at least this many times the last. It is usually 6 to 10.
    LEAST_GROWTH = 4,
    // A line is a row or a column. The rows are numbered first.
    LINES = 2 * SIDE_MAX,
};

typedef struct {
    int16_t cell; // The blank goes to this cell. NO_CELL ends a list of slides.
    uint8_t direction;
    uint8_t line_left; // The tile that slides leaves this line, and enters the other.
    uint8_t line_entered;
} Slide;

typedef struct {
    Size size;
    uint8_t tiles[CELLS_MAX];
    Slide slides[CELLS_MAX][DIRECTIONS + 1]; // [blank's cell]
    uint8_t distance[CELLS_MAX][CELLS_MAX];  // [tile][cell]
    // [line][tile] is 1 << the place of the tile's home along the line, or 0 if it is elsewhere.
    uint16_t place_in[LINES][CELLS_MAX];
    int conflicts[LINES]; // The conflicts in each line add this many moves.
    uint8_t *path;        // This has the solution, with its last move first.
    int64_t nodes_left;
    bool is_stopped;
    Search *search;
} Ida;

// The tiles that can stay in the line are a longest increasing subsequence of their homes, and the
// rest must step out. Patience sorting finds its length: `piles` has a bit for the top of each
// pile, and a new number replaces the lowest top that is above it.
static int line_conflicts(const Ida *ida, int line) {
    bool is_row = line < SIDE_MAX;
    int cell = is_row ? line * ida->size.width : line - SIDE_MAX;
    int step = is_row ? 1 : ida->size.width;
    unsigned piles = 0;
    int replaced = 0;
    for (int left = is_row ? ida->size.width : ida->size.height; left > 0; left--, cell += step) {
        unsigned place = ida->place_in[line][ida->tiles[cell]];
        // A tile that does not belong in the line has no place, and so nothing above it.
        unsigned above = piles & -place;
        piles ^= place | (above & -above);
        replaced += above != 0;
    }
    return 2 * replaced;
}

static void list_slides(Ida *ida, int blank) {
    int width = ida->size.width;
    Slide *slide = ida->slides[blank];
    for (Direction direction = UP; direction < DIRECTIONS; direction++) {
        int cell = cell_neighbour(ida->size, blank, direction);
        bool is_vertical = direction == UP || direction == DOWN;
        if (cell != NO_CELL)
            *slide++ = (Slide){(int16_t)cell, (uint8_t)direction,
                               (uint8_t)(is_vertical ? cell / width : SIDE_MAX + cell % width),
                               (uint8_t)(is_vertical ? blank / width : SIDE_MAX + blank % width)};
    }
    slide->cell = NO_CELL;
}

// Returns the lower bound of the board.
static int prepare(Ida *ida, const Board *board, const Board *goal) {
    int width = board->size.width;
    ida->size = board->size;
    memcpy(ida->tiles, board->tiles, sizeof ida->tiles);
    for (int home = 0; home < size_cells(goal->size); home++) {
        int tile = goal->tiles[home];
        list_slides(ida, home);
        if (tile == BLANK)
            continue;
        ida->place_in[home / width][tile] = (uint16_t)(1U << home % width);
        ida->place_in[SIDE_MAX + home % width][tile] = (uint16_t)(1U << home / width);
        for (int cell = 0; cell < size_cells(goal->size); cell++)
            ida->distance[tile][cell] = (uint8_t)cell_distance(goal->size, cell, home);
    }
    int estimate = board_distance(board, goal);
    for (int line = 0; line < LINES; line++)
        if (line < SIDE_MAX ? line < board->size.height : line - SIDE_MAX < width) {
            ida->conflicts[line] = line_conflicts(ida, line);
            estimate += ida->conflicts[line];
        }
    return estimate;
}

// Whether the goal is `left` moves away. Unless it is, the board is left as it was.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a solution is long
static bool descend(Ida *ida, int blank, int previous, int estimate, int left) {
    if (left == 0)
        return true;
    ida->nodes_left--;
    if (ida->nodes_left % NODES_PER_CHECK == 0)
        ida->is_stopped |= ida->nodes_left <= 0 || !search_goes_on(ida->search);
    for (const Slide *slide = ida->slides[blank]; slide->cell != NO_CELL && !ida->is_stopped;
         slide++) {
        if (slide->cell == previous)
            continue;
        uint8_t tile = ida->tiles[slide->cell];
        int change = ida->distance[tile][blank] - ida->distance[tile][slide->cell];
        // A tile that steps away can end a conflict only by leaving its home line, and one that
        // steps nearer can start a conflict only by entering it.
        int line = change > 0 ? slide->line_left : slide->line_entered;
        int conflicts = ida->conflicts[line];
        ida->tiles[blank] = tile;
        ida->tiles[slide->cell] = BLANK;
        if (ida->place_in[line][tile]) {
            ida->conflicts[line] = line_conflicts(ida, line);
            change += ida->conflicts[line] - conflicts;
        }
        if (estimate + change < left &&
            descend(ida, slide->cell, blank, estimate + change, left - 1)) {
            ida->path[left - 1] = slide->direction;
            return true;
        }
        ida->conflicts[line] = conflicts;
        ida->tiles[slide->cell] = tile;
        ida->tiles[blank] = BLANK;
    }
    return false;
}

// Whether the passes from `bound` on could fit in the nodes that are left.
static bool is_worth_going_on(const Ida *ida, int64_t last_pass, int bound, int known_length) {
    do {
        if (last_pass > ida->nodes_left / LEAST_GROWTH)
            return false;
        last_pass *= LEAST_GROWTH;
        bound += 2;
    } while (bound < known_length);
    return true;
}

static SolveStatus deepen(Ida *ida, int blank, int estimate, int known_length, Moves *moves) {
    bool has_budget = ida->nodes_left != NO_NODE_LIMIT;
    search_raise_bound(ida->search, estimate);
    for (int bound = ida->search->progress.lower_bound;
         known_length == 0 || bound < known_length;) {
        free(ida->path);
        ida->path = memory_allocate((size_t)bound + 1, 1);
        int64_t before = ida->nodes_left;
        if (descend(ida, blank, NO_CELL, estimate, bound)) {
            moves->count = 0;
            for (int i = bound - 1; i >= 0; i--)
                moves_add(moves, ida->path[i]);
            return SOLVE_DONE;
        }
        if (ida->is_stopped)
            return SOLVE_STOPPED;
        bound += 2; // All solutions of a board are odd, or all are even.
        search_raise_bound(ida->search, bound);
        if (has_budget && bound != known_length &&
            !is_worth_going_on(ida, before - ida->nodes_left, bound, known_length))
            return SOLVE_STOPPED;
    }
    return SOLVE_DONE;
}

SolveStatus manhattan_ida_solve(const Board *board, const Board *goal, Effort *budget,
                                Search *search, Moves *moves) {
    if (budget->nodes <= 0)
        return SOLVE_STOPPED;
    Ida *ida = memory_allocate(1, sizeof *ida);
    ida->search = search;
    ida->nodes_left = budget->nodes;
    SolveStatus status =
        deepen(ida, board->blank, prepare(ida, board, goal), budget->known_length, moves);
    budget->nodes = ida->nodes_left;
    free(ida->path);
    free(ida);
    return status;
}
