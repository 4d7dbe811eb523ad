#include "grid.h"

#include "tui/term/theme.h"

#include <stdlib.h>

// A number is centred exactly when its width and its tile's are both odd or both even. Large digits
// are an even width at twice their size, and an odd one at their own.
static const Scale SCALES[] = {{11, 26, 12, 28}, {9, 22, 10, 24}, {7, 20, 8, 22}, {5, 13, 6, 14},
                               {3, 8, 4, 9},     {3, 6, 4, 7},    {2, 6, 3, 7},   {1, 4, 2, 5},
                               {1, 4, 1, 5},     {1, 2, 1, 3}};

// With fewer rows than this, ordinary digits are large enough.
enum { LARGE_ROOM = 26 };

// A board whose numbers all have one digit gets tiles of an odd width, so that they are centred.
static Scale scale_for(Size size, Scale scale) {
    if (size_cells(size) > 10 || scale.rows > 3)
        return scale;
    scale.columns += scale.columns > 2 ? -1 : 1;
    scale.column_pitch = scale.columns + 1;
    return scale;
}

static bool suits_room(Scale scale, Rect room) {
    if (scale.rows == 2)
        return theme_has_colour(); // An outline takes three rows.
    return scale.rows < 5 || room.height >= LARGE_ROOM;
}

// In colour, the gap under the last row is the tray's lower rim. Any other rim takes a row. The
// lowest tiles do without a rim if there is no room for it.
static int rim_rows(Size size, Scale scale, Rect room) {
    bool has_gap_as_rim = scale.row_pitch > 1 && (theme_has_colour() || scale.rows == 1);
    int rows = has_gap_as_rim ? 1 : 2;
    bool has_room = size.height * scale.row_pitch + rows <= room.height;
    return scale.rows > 1 || has_room ? rows : 0;
}

bool grid_fit(Size size, Rect room, Grid *grid) {
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        Scale scale = scale_for(size, SCALES[i]);
        int side = theme_has_colour() ? scale.column_pitch - scale.columns : 2;
        int rim = rim_rows(size, scale, room);
        int height = size.height * scale.row_pitch + rim;
        int width = (size.width - 1) * scale.column_pitch + scale.columns + 2 * side;
        int air = scale.rows >= 5 ? 2 : 0; // Large tiles are not worth a crowded screen.
        if (suits_room(scale, room) && height + air <= room.height && width <= room.width) {
            Rect tray = {room.top + (room.height - height) / 2,
                         room.left + (room.width - width) / 2, height, width};
            *grid = (Grid){size, tray, rim > 0 ? tray.top + 1 : tray.top, tray.left + side, scale};
            return true;
        }
    }
    return false;
}

void grid_move_to_column(Grid *grid, int left) {
    grid->left += left - grid->tray.left;
    grid->tray.left = left;
}

void grid_move_to_row(Grid *grid, int top) {
    grid->top += top - grid->tray.top;
    grid->tray.top = top;
}

Rect grid_face(const Grid *grid, int cell) {
    return (Rect){grid->top + cell / grid->size.width * grid->scale.row_pitch,
                  grid->left + cell % grid->size.width * grid->scale.column_pitch, grid->scale.rows,
                  grid->scale.columns};
}

static bool is_within(int place, int length, int margin) {
    return place >= -margin && place < length + margin;
}

int grid_cell_at(const Grid *grid, int row, int column, int margin) {
    Scale scale = grid->scale;
    int height = grid->size.height * scale.row_pitch;
    int width = grid->size.width * scale.column_pitch;
    row -= grid->top;
    column -= grid->left;
    if (height == 0 || !is_within(row, height, margin * scale.row_pitch) ||
        !is_within(column, width, margin * scale.column_pitch))
        return NO_CELL;
    return clamp_int(row, 0, height - 1) / scale.row_pitch * grid->size.width +
           clamp_int(column, 0, width - 1) / scale.column_pitch;
}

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
            cells[count++] = cell;
        last = cell;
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
