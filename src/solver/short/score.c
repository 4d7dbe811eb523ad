// weights.h lists the terms of the score.
#include "score.h"

#include <stdlib.h>

// Fixed point: ONE stands for 1. A point of the score is a sixteenth.
enum {
    ONE = 1 << 16,
    POINTS = 16,
    PITCH = 4 * SIDE_MAX,
    NO_OFFSET = 2 * SIDE_MAX * PITCH + 2 * SIDE_MAX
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
    static const int STEPS[DIRECTIONS] = {-PITCH, -1, 1, PITCH};
    for (int cell = 0; cell < scorer->cells; cell++) {
        int tile = goal->tiles[cell];
        scorer->row[cell] = (uint8_t)(cell / goal->size.width);
        scorer->column[cell] = (uint8_t)(cell % goal->size.width);
        scorer->offset[cell] = (int16_t)(scorer->row[cell] * PITCH + scorer->column[cell]);
        scorer->home[tile] = (uint8_t)cell;
        scorer->home_row[tile] = tile == BLANK ? SIDE_MAX : scorer->row[cell];
        scorer->home_column[tile] = tile == BLANK ? SIDE_MAX : scorer->column[cell];
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(goal->size, cell, direction);
            scorer->companions[tile][direction] =
                (Companion){goal->tiles[max_int(next, 0)], next != NO_CELL && next != goal->blank,
                            (int16_t)(NO_OFFSET - STEPS[direction])};
        }
    }
    list_order(scorer, goal);
}

// How many edges of the board a cell lies along that another does not. The blank can get round a
// tile there on one side only, so moving it to or from an edge takes longer.
static int edges_apart(const Scorer *scorer, int cell, int other) {
    int row = scorer->row[cell];
    int column = scorer->column[cell];
    return (row != scorer->row[other] && (row == 0 || row == scorer->size.height - 1)) +
           (column != scorer->column[other] && (column == 0 || column == scorer->size.width - 1));
}

static void weigh_cells(Scorer *scorer, const Board *goal, const Weights *weights) {
    int64_t straight[SIDE_MAX][SIDE_MAX];
    int64_t powered[SIDE_MAX][SIDE_MAX];
    int64_t far[CELLS_MAX]; // from the blank's home, with the longer side as 1
    for (int rows = 0; rows < goal->size.height; rows++)
        for (int columns = 0; columns < goal->size.width; columns++) {
            int64_t manhattan = (int64_t)(rows + columns) * ONE;
            straight[rows][columns] = hypotenuse(rows, columns);
            int64_t distance =
                manhattan + (straight[rows][columns] - manhattan) * weights->euclidean_share / 100;
            powered[rows][columns] = power(distance, weights->distance_power);
        }
    for (int cell = 0; cell < scorer->cells; cell++)
        far[cell] = straight[abs(scorer->row[cell] - scorer->row[goal->blank])]
                            [abs(scorer->column[cell] - scorer->column[goal->blank])] /
                    max_int(max_int(goal->size.width, goal->size.height) - 1, 1);
    for (int a = 0; a < scorer->cells; a++)
        for (int b = 0; b < scorer->cells; b++) {
            int rows = abs(scorer->row[a] - scorer->row[b]);
            int columns = abs(scorer->column[a] - scorer->column[b]);
            int64_t pull = powered[rows][columns] * (ONE + far[a] * weights->outer / 100) / ONE;
            int hundredths = (rows + columns) * weights->linear +
                             ((rows == 0) != (columns == 0)) * weights->in_line +
                             edges_apart(scorer, b, a) * weights->on_edge +
                             edges_apart(scorer, a, b) * weights->to_edge;
            int64_t plain = (int64_t)hundredths * ONE / 100;
            int64_t astray = a == b ? 0 : far[a] * weights->astray / 100;
            int64_t beyond = straight[rows][columns] - (int64_t)weights->wander_radius * ONE / 100;
            scorer->away[goal->tiles[a]][b] = points(pull + plain + astray, 100);
            scorer->wander[a][b] = points(max_int64(0, beyond), weights->wander);
        }
}

void score_prepare(Scorer *scorer, const Board *goal, const Weights *weights) {
    scorer->size = goal->size;
    scorer->cells = size_cells(goal->size);
    scorer->conflict = points(ONE, weights->conflict);
    scorer->placed_bonus = points(ONE, weights->placed);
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

// The change in how many tiles of a tile's own row, or column, are on the wrong side of it. There
// is one only if the tile is entering or leaving that line.
static int conflicts_gained(const Scorer *scorer, PositionView position, int tile, int from,
                            int to) {
    bool in_row = scorer->row[from] != scorer->row[to];
    const uint8_t *home_line = in_row ? scorer->home_row : scorer->home_column;
    const uint8_t *line_of = in_row ? scorer->row : scorer->column;
    int line = home_line[tile];
    int sign = (line_of[to] == line) - (line_of[from] == line);
    if (sign == 0)
        return 0;
    int step = in_row ? 1 : scorer->size.width;
    int first = in_row ? line * scorer->size.width : line;
    int end = in_row ? first + scorer->size.width : scorer->cells;
    int cell = sign > 0 ? to : from;
    int count = 0;
    for (int at = first; at < end; at += step) {
        int other = position.tiles[at];
        count += (home_line[other] == line) &
                 ((at < cell) != (scorer->home[other] < scorer->home[tile]));
    }
    return sign * count;
}

int score_slide(const Scorer *scorer, PositionView position, int cell, Score *score) {
    int tile = position.tiles[cell];
    int blank = position.cells[BLANK];
    int gained = scorer->away[tile][blank] - scorer->away[tile][cell] +
                 scorer->conflict * conflicts_gained(scorer, position, tile, cell, blank);
#pragma GCC unroll 4
    for (int i = 0; i < DIRECTIONS; i++) {
        Companion other = scorer->companions[tile][i];
        const int16_t *apart =
            &scorer->apart[other.offset + scorer->offset[position.cells[other.tile]]];
        gained += other.is_real * (apart[-scorer->offset[blank]] - apart[-scorer->offset[cell]]);
    }
    score->sum += gained;
    if (scorer->rank[tile] < score->placed)
        score->placed = scorer->rank[tile];
    else if (scorer->rank[tile] == score->placed && blank == scorer->home[tile])
        score->placed = count_placed(scorer, position, score->placed + 1);
    int next = scorer->order[score->placed];
    return score->sum - scorer->placed_bonus * score->placed +
           scorer->wander[cell][next == tile ? blank : position.cells[next]];
}
