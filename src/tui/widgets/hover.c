#include "hover.h"

#include <stdlib.h>

// A fast pointer overshoots the edge, and keeps hold of the blank for this many cells beyond it.
enum { OVERSHOOT = 1, ANY_MARGIN = 10000 };

// A fast pointer also skips cells, so it is taken to have gone in a straight line. The line is
// walked a row or a column at a time, whichever is further behind, as in Bresenham's algorithm.
static int cells_crossed(const Hover *hover, const Grid *grid, int row, int column, int cells[]) {
    int rows = abs(row - hover->row);
    int columns = abs(column - hover->column);
    int count = 0;
    for (int down = 0, across = 0, last = hover->cell; down < rows || across < columns;) {
        if (across == columns ||
            (down < rows && (2 * down + 1) * columns < (2 * across + 1) * rows))
            down++;
        else
            across++;
        int cell =
            grid_cell_at(grid, hover->row + (row < hover->row ? -down : down),
                         hover->column + (column < hover->column ? -across : across), ANY_MARGIN);
        if (cell != last)
            last = cells[count++] = cell;
    }
    return count;
}

int hover_follow(Hover *hover, const Grid *grid, int blank, int row, int column,
                 int cells[2 * SIDE_MAX]) {
    bool is_holding = hover->has_blank && hover->cell == blank &&
                      grid_cell_at(grid, hover->row, hover->column, OVERSHOOT) == blank;
    int count = is_holding ? cells_crossed(hover, grid, row, column, cells) : 0;
    int cell = grid_cell_at(grid, row, column, is_holding ? OVERSHOOT : 0);
    *hover = (Hover){cell != NO_CELL && (is_holding || cell == blank), cell, row, column};
    return count;
}
