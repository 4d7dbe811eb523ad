// The score adds up five things:
//
// - each tile's distance from home, to a power near 2, so that the farthest are fetched first;
// - linear conflicts;
// - how far apart the tiles lie that are neighbours in the goal;
// - how far the blank has wandered from the next outer tile that is still to be placed;
// - a bonus for the outer tiles that are placed already.
#include "score.h"

#include <stdlib.h>

// Fixed point: ONE stands for 1. A point of the score is a sixteenth.
enum {
    ONE = 1 << 16,
    POINTS = 16,
    PITCH = 4 * SIDE_MAX,
    NO_OFFSET = 2 * SIDE_MAX * PITCH + 2 * SIDE_MAX
};

// Powers are in sixteenths, and the rest in hundredths.
typedef struct {
    int cells_max;
    int distance_power;
    int euclidean_share; // of the distance; the rest is Manhattan
    int linear;          // Manhattan distance added as it is
    int outer;           // more for a tile whose home is far from the blank's
    int conflict;
    int apart;
    int apart_power;
    int wander;
    int wander_radius; // within which wandering is free
    int placed_bonus;
    int blank_share;
} Weights;

static const Weights WEIGHTS[] = {
    {30, 35, 54, 44, 35, 1080, 84, 9, 225, 190, 70, 37},
    {64, 36, 60, 24, 41, 1560, 156, 8, 288, 113, 185, 10},
    {CELLS_MAX, 33, 62, 14, 42, 1600, 140, 13, 310, 140, 240, 4},
};

// Heron's method, from above.
static int64_t square_root(int64_t x) {
    int64_t root = x + ONE;
    while (x > 0 && (root + x * ONE / root) / 2 < root)
        root = (root + x * ONE / root) / 2;
    return x > 0 ? root : 0;
}

// Each bit of the fraction is one more square root: x^(2 + 5/16) = x * x * x^(1/4) * x^(1/16).
static int64_t power(int64_t x, int sixteenths) {
    int64_t result = ONE;
    for (int whole = 0; whole < sixteenths / 16; whole++)
        result = result * x / ONE;
    for (int bit = 8; bit > 0; bit /= 2) {
        x = square_root(x);
        if (sixteenths & bit)
            result = result * x / ONE;
    }
    return result;
}

static int64_t hypotenuse(int rows, int columns) {
    return square_root((int64_t)(rows * rows + columns * columns) * ONE);
}

static int16_t points(int64_t value, int hundredths) {
    return (int16_t)((value * hundredths * POINTS / 100 + ONE / 2) / ONE);
}

// Peels the board like an onion, always from the side that is farthest from the blank's home.
static void list_order(Scorer *scorer, const Board *goal) {
    int blank_row = scorer->row[goal->blank];
    int blank_column = scorer->column[goal->blank];
    int count = 0;
    bool is_listed[CELLS_MAX] = {false};
    for (int reach = SIDE_MAX; reach > 0; reach--)
        for (int turn = 0; turn < 2 * scorer->cells; turn++) {
            int cell = turn % scorer->cells;
            int away = turn < scorer->cells ? scorer->row[cell] - blank_row
                                            : scorer->column[cell] - blank_column;
            if (abs(away) == reach && !is_listed[cell]) {
                is_listed[cell] = true;
                scorer->rank[goal->tiles[cell]] = (uint8_t)count;
                scorer->order[count++] = goal->tiles[cell];
            }
        }
    scorer->order[count] = BLANK;
}

static void map_goal(Scorer *scorer, const Board *goal) {
    for (int cell = 0; cell < scorer->cells; cell++) {
        int tile = goal->tiles[cell];
        scorer->row[cell] = (uint8_t)(cell / goal->size.width);
        scorer->column[cell] = (uint8_t)(cell % goal->size.width);
        scorer->offset[cell] = (int16_t)(scorer->row[cell] * PITCH + scorer->column[cell]);
        scorer->home[tile] = (uint8_t)cell;
        scorer->home_row[tile] = tile == BLANK ? SIDE_MAX : scorer->row[cell];
        scorer->home_column[tile] = tile == BLANK ? SIDE_MAX : scorer->column[cell];
        uint8_t *companion = scorer->companions[tile];
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(goal->size, cell, direction);
            if (next != NO_CELL && next != goal->blank)
                *companion++ = goal->tiles[next];
        }
        *companion = BLANK;
    }
    list_order(scorer, goal);
}

static void weigh_cells(Scorer *scorer, const Board *goal, const Weights *weights) {
    int64_t straight[SIDE_MAX][SIDE_MAX];
    int64_t away[SIDE_MAX][SIDE_MAX];
    for (int rows = 0; rows < goal->size.height; rows++)
        for (int columns = 0; columns < goal->size.width; columns++) {
            int64_t manhattan = (int64_t)(rows + columns) * ONE;
            straight[rows][columns] = hypotenuse(rows, columns);
            int64_t distance =
                manhattan + (straight[rows][columns] - manhattan) * weights->euclidean_share / 100;
            away[rows][columns] =
                power(distance, weights->distance_power) + manhattan * weights->linear / 100;
        }
    int reach = max_int(max_int(goal->size.width, goal->size.height) - 1, 1);
    for (int a = 0; a < scorer->cells; a++) {
        int64_t far = straight[abs(scorer->row[a] - scorer->row[goal->blank])]
                              [abs(scorer->column[a] - scorer->column[goal->blank])] /
                      reach;
        for (int b = 0; b < scorer->cells; b++) {
            int rows = abs(scorer->row[a] - scorer->row[b]);
            int columns = abs(scorer->column[a] - scorer->column[b]);
            scorer->away[goal->tiles[a]][b] =
                points(away[rows][columns] * (ONE + far * weights->outer / 100) / ONE, 100);
            scorer->wander[a][b] =
                points(max_int64(0, straight[rows][columns] - weights->wander_radius * ONE / 100),
                       weights->wander);
        }
    }
}

void score_prepare(Scorer *scorer, const Board *goal) {
    const Weights *weights = WEIGHTS;
    while (weights->cells_max < size_cells(goal->size))
        weights++;
    scorer->size = goal->size;
    scorer->cells = size_cells(goal->size);
    scorer->conflict = points(ONE, weights->conflict);
    scorer->placed_bonus = points(ONE, weights->placed_bonus);
    scorer->blank_share = weights->blank_share;
    map_goal(scorer, goal);
    weigh_cells(scorer, goal, weights);
    for (int rows = -goal->size.height; rows <= goal->size.height; rows++)
        for (int columns = -goal->size.width; columns <= goal->size.width; columns++)
            scorer->apart[NO_OFFSET + rows * PITCH + columns] =
                points(power(hypotenuse(rows, columns), weights->apart_power), weights->apart);
}

static uint8_t count_placed(const Scorer *scorer, PositionView position, int placed) {
    while (placed < scorer->cells - 1 &&
           position.cells[scorer->order[placed]] == scorer->home[scorer->order[placed]])
        placed++;
    return (uint8_t)placed;
}

Score score_start(const Scorer *scorer, PositionView position) {
    return (Score){.placed = count_placed(scorer, position, 0)};
}

// How many tiles at home in this row or column would be on the wrong side of `tile` at `cell`.
static int conflicts_at(const Scorer *scorer, PositionView position, int tile, int cell,
                        bool in_row) {
    const uint8_t *home_line = in_row ? scorer->home_row : scorer->home_column;
    int line = in_row ? scorer->row[cell] : scorer->column[cell];
    if (home_line[tile] != line)
        return 0;
    int step = in_row ? 1 : scorer->size.width;
    int first = in_row ? cell - scorer->column[cell] : line;
    int end = in_row ? first + scorer->size.width : scorer->cells;
    int count = 0;
    for (int at = first; at < end; at += step) {
        int other = position.tiles[at];
        count += (home_line[other] == line) &
                 ((at < cell) != (scorer->home[other] < scorer->home[tile]));
    }
    return count;
}

int score_slide(const Scorer *scorer, PositionView position, int cell, Score *score) {
    int tile = position.tiles[cell];
    int blank = position.cells[BLANK];
    bool changes_row = scorer->row[cell] != scorer->row[blank];
    score->sum += scorer->away[tile][blank] - scorer->away[tile][cell] +
                  scorer->conflict * (conflicts_at(scorer, position, tile, blank, changes_row) -
                                      conflicts_at(scorer, position, tile, cell, changes_row));
    for (const uint8_t *other = scorer->companions[tile]; *other != BLANK; other++) {
        int wanted = NO_OFFSET + scorer->offset[position.cells[*other]] -
                     scorer->offset[scorer->home[*other]] + scorer->offset[scorer->home[tile]];
        score->sum += scorer->apart[wanted - scorer->offset[blank]] -
                      scorer->apart[wanted - scorer->offset[cell]];
    }
    if (scorer->rank[tile] < score->placed)
        score->placed = scorer->rank[tile];
    else if (scorer->rank[tile] == score->placed && blank == scorer->home[tile])
        score->placed = count_placed(scorer, position, score->placed + 1);
    int next = scorer->order[score->placed];
    return score->sum - scorer->placed_bonus * score->placed +
           scorer->wander[cell][next == tile ? blank : position.cells[next]];
}
