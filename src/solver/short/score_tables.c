#include "score_tables.h"

#include <stdlib.h>

// Fixed point: ONE stands for 1. A point of the score is a sixteenth.
enum { ONE = 1 << 16, POINTS = 16 };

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

// The tuner may try weights that make a cost too large for the tables.
static int16_t points(int64_t value, int hundredths) {
    return (int16_t)min_int64((value * hundredths * POINTS / 100 + ONE / 2) / ONE, INT16_MAX);
}

static int lines_apart(const ScoreTables *tables, Axis axis, int a, int b) {
    return abs(tables->lines[axis].line[a] - tables->lines[axis].line[b]);
}

// Peels the board like an onion, always from the side that is farthest from the blank's home.
static void list_order(ScoreTables *tables, const Board *goal) {
    int count = 0;
    bool is_listed[CELLS_MAX] = {false};
    for (int reach = SIDE_MAX; reach > 0; reach--)
        for (int turn = 0; turn < AXES * tables->cells; turn++) {
            int cell = turn % tables->cells;
            Axis axis = turn < tables->cells ? ROWS : COLUMNS;
            if (lines_apart(tables, axis, cell, goal->blank) == reach && !is_listed[cell]) {
                is_listed[cell] = true;
                tables->rank[goal->tiles[cell]] = (uint8_t)count;
                tables->order[count++] = goal->tiles[cell];
            }
        }
    tables->order[count] = BLANK;
}

static void map_goal(ScoreTables *tables, const Board *goal) {
    Lines *rows = &tables->lines[ROWS];
    Lines *columns = &tables->lines[COLUMNS];
    for (int cell = 0; cell < tables->cells; cell++) {
        tables->home[goal->tiles[cell]] = (uint8_t)cell;
        rows->line[cell] = (uint8_t)(cell / goal->size.width);
        columns->line[cell] = (uint8_t)(cell % goal->size.width);
        for (Direction direction = UP; direction < DIRECTIONS; direction++) {
            int next = cell_neighbour(goal->size, cell, direction);
            tables->beside[cell][direction] = (uint8_t)(next == NO_CELL ? tables->cells : next);
        }
    }
    list_order(tables, goal);
}

// How many edges of the board a cell lies along that another does not. The blank can get round a
// tile there on one side only, so moving it to or from an edge takes longer.
static int edges_apart(const ScoreTables *tables, int cell, int other) {
    int count = 0;
    for (const Lines *lines = tables->lines; lines < tables->lines + AXES; lines++) {
        int line = lines->line[cell];
        bool is_edge = line == 0 || line == lines->line[tables->cells - 1];
        if (is_edge && line != lines->line[other])
            count++;
    }
    return count;
}

static void weigh_cells(ScoreTables *tables, const Board *goal, const Weights *weights) {
    int64_t straight[SIDE_MAX][SIDE_MAX] = {{0}};
    int64_t powered[SIDE_MAX][SIDE_MAX] = {{0}};
    for (int rows = 0; rows < goal->size.height; rows++)
        for (int columns = 0; columns < goal->size.width; columns++) {
            int64_t manhattan = (int64_t)(rows + columns) * ONE;
            straight[rows][columns] = hypotenuse(rows, columns);
            int64_t distance =
                manhattan + (straight[rows][columns] - manhattan) * weights->euclidean_share / 100;
            powered[rows][columns] = power(distance, weights->distance_power);
        }
    for (int home = 0; home < tables->cells; home++) {
        // This is the distance from the blank's home, with the longer side as 1.
        int64_t far = straight[lines_apart(tables, ROWS, home, goal->blank)]
                              [lines_apart(tables, COLUMNS, home, goal->blank)] /
                      max_int(max_int(goal->size.width, goal->size.height) - 1, 1);
        for (int cell = 0; cell < tables->cells; cell++) {
            int rows = lines_apart(tables, ROWS, home, cell);
            int columns = lines_apart(tables, COLUMNS, home, cell);
            int64_t pull = powered[rows][columns] * (ONE + far * weights->outer / 100) / ONE;
            bool is_in_line = (rows == 0) != (columns == 0);
            int hundredths = (rows + columns) * weights->linear +
                             (is_in_line ? weights->in_line : 0) +
                             edges_apart(tables, cell, home) * weights->on_edge +
                             edges_apart(tables, home, cell) * weights->to_edge;
            int64_t plain = (int64_t)hundredths * ONE / 100;
            int64_t astray = home == cell ? 0 : far * weights->astray / 100;
            tables->away[cell][goal->tiles[home]] = points(pull + plain + astray, 100);
            tables->wander[home][cell] = points(straight[rows][columns], weights->wander);
        }
    }
}

static int home_place(const ScoreTables *tables, Axis axis, int tile) {
    return tables->lines[axis == ROWS ? COLUMNS : ROWS].line[tables->home[tile]];
}

static void weigh_conflicts(ScoreTables *tables, Axis axis, int tile, const Weights *weights) {
    Lines *lines = &tables->lines[axis];
    int own = lines->line[tables->home[tile]];
    int place = home_place(tables, axis, tile);
    for (int line = max_int(own - 1, 0); line <= min_int(own + 1, SIDE_MAX - 1); line++) {
        int share = line == own ? WHOLE_SHARE : WHOLE_SHARE * weights->near_conflict / 100;
        int whole =
            line == lines->line[tables->home[BLANK]] ? weights->last_conflict : weights->conflict;
        lines->movers[line][tile] =
            (Mover){points((int64_t)ONE * share / WHOLE_SHARE, whole), (int16_t)place};
        for (int bound_for = 0; bound_for < SIDE_MAX; bound_for++) {
            lines->if_before[line][bound_for][tile] = (uint8_t)(place > bound_for ? share : 0);
            lines->if_after[line][bound_for][tile] = (uint8_t)(place < bound_for ? share : 0);
        }
    }
}

static void weigh_adjacent(ScoreTables *tables, Axis axis, int tile, const Weights *weights) {
    for (int next = 1; next < tables->cells; next++) {
        int to_pass = home_place(tables, axis, tile) + 1 - home_place(tables, axis, next);
        int across = lines_apart(tables, axis, tables->home[tile], tables->home[next]);
        tables->lines[axis].adjacent[tile][next] =
            to_pass == 0 && across == 0
                ? points(-ONE, weights->joined)
                : points((int64_t)ONE * max_int(to_pass, 0), weights->head_on);
    }
}

void score_tables_fill(ScoreTables *tables, const Board *goal, const Weights *weights) {
    tables->size = goal->size;
    tables->cells = size_cells(goal->size);
    tables->placed_bonus = points(ONE, weights->placed);
    map_goal(tables, goal);
    weigh_cells(tables, goal, weights);
    for (Axis axis = ROWS; axis < AXES; axis++)
        for (int tile = 1; tile < tables->cells; tile++) {
            weigh_conflicts(tables, axis, tile, weights);
            weigh_adjacent(tables, axis, tile, weights);
        }
}
