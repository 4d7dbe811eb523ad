#include "board_view.h"

#include "tui/term/theme.h"

#include "fifteen/reader/preview.h"

#include <stdio.h>

// By rows, a tile has the hue of its stage. By fringe, it has that of the outermost row or column
// that it lies in.
static int hue_of(Size size, int mapped_tile, Colours colours) {
    int stage = stage_of_tile(size, mapped_tile);
    int rows_in = (mapped_tile - 1) / size.width;
    int columns_in = (mapped_tile - 1) % size.width;
    int excess = size.height - size.width; // an oblong loses its extra rows or columns first
    if (colours == COLOURS_PLAIN)
        return HUE_PLAIN;
    if (colours == COLOURS_FRINGE)
        return min_int(rows_in + max_int(-excess, 0), columns_in + max_int(excess, 0));
    return stage < HUES ? stage : HUES - 2 + stage % 2;
}

BoardView board_view_empty(Size size) {
    BoardView view = {.size = size};
    for (int cell = 0; cell < size_cells(size); cell++)
        view.tiles[cell] =
            (TileView){.tile = PREVIEW_EMPTY, .hue = HUE_PLAIN, .slid_from = NO_CELL};
    return view;
}

BoardView board_view_of(const Board *board, const Board *goal, Colours colours) {
    GoalMap map = goal_map_for(goal);
    BoardView view = board_view_empty(board->size);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        TileView *tile = &view.tiles[cell];
        tile->tile = board->tiles[cell];
        tile->is_home = tile->tile == goal->tiles[cell];
        if (tile->tile != BLANK)
            tile->hue =
                hue_of(board->size, goal_map_cell(&map, board_find(goal, tile->tile)) + 1, colours);
    }
    return view;
}

void board_view_light(BoardView *view, int tile) {
    for (int cell = 0; cell < size_cells(view->size); cell++)
        view->tiles[cell].is_lit |= view->tiles[cell].tile == tile;
}

void board_view_light_move(BoardView *view, const Board *board, Direction move) {
    board_view_light(view, board_next_tile(board, move));
}

// The path stops short of any cell that it has passed, so only one arrow ever touches the blank.
void board_view_show_path(BoardView *view, const Board *board, const Moves *path) {
    bool is_passed[CELLS_MAX] = {false};
    view->path_start = board->blank;
    view->path_length = 0;
    for (int cell = board->blank; view->path_length < min_int(path->count, PATH_SHOWN_MAX);
         view->path_length++) {
        is_passed[cell] = true;
        cell = cell_neighbour(board->size, cell, path->steps[view->path_length]);
        if (is_passed[cell])
            break;
        view->path[view->path_length] = path->steps[view->path_length];
    }
}

void board_view_show_step(BoardView *view, const HandStep *step) {
    bool is_lap = step->kind >= STEP_LOOP && step->kind <= STEP_EIGHT_BACK;
    // A tile that is home by chance may have to move, so it must not look finished.
    for (int cell = 0; cell < size_cells(view->size); cell++)
        view->tiles[cell].is_home = view->tiles[cell].is_locked = step->locked[cell];
    for (int i = 0; i < step->target_count; i++) {
        TileTarget target = step->targets[i];
        TileView *place = &view->tiles[target.cell];
        if (target.tile == BLANK)
            continue;
        board_view_light(view, target.tile);
        place->is_target = !is_lap && place->tile != target.tile;
        if (place->is_target)
            snprintf(place->note, sizeof place->note, "%d here", target.tile % CELLS_MAX);
    }
}

void board_view_show_sliding(BoardView *view, const Board *before) {
    if (!size_equal(before->size, view->size))
        return;
    for (int cell = 0; cell < size_cells(view->size); cell++) {
        TileView *tile = &view->tiles[cell];
        if (tile->tile > BLANK &&
            cell_distance(view->size, cell, board_find(before, tile->tile)) == 1)
            tile->slid_from = board_find(before, tile->tile);
    }
}

const char *direction_arrow(Direction direction) {
    static const char *const ARROWS[DIRECTIONS] = {"↑", "←", "→", "↓"};
    return ARROWS[direction];
}
