#include "board_view.h"

#include "rich_text.h"

#include "fifteen/puzzle/moves.h"
#include "fifteen/puzzle/stage.h"

#include <stdio.h>

// Solid tiles need colours to tell home from away, and block characters for their edges.
static bool draws_blocks(void) {
    return theme_palette() == PALETTE_256 && theme_has_unicode();
}

bool grid_fit(Size size, Rect room, Grid *grid) {
    static const Scale BLOCKS[] = {{9, 19, 9, 20}, {7, 15, 7, 16}, {5, 11, 5, 12},
                                   {3, 7, 4, 9},   {3, 7, 3, 8},   {2, 4, 2, 5},
                                   {1, 4, 1, 5},   {1, 4, 1, 4},   {1, 2, 1, 3}};
    static const Scale BOXES[] = {{9, 19, 9, 20}, {7, 15, 7, 16}, {5, 11, 5, 12},
                                  {3, 9, 3, 9},   {3, 7, 3, 7},   {1, 4, 2, 5},
                                  {1, 4, 1, 5},   {1, 4, 1, 4},   {1, 2, 1, 3}};
    for (int i = 0; i < COUNT_OF(BLOCKS); i++) {
        Scale scale = draws_blocks() ? BLOCKS[i] : BOXES[i];
        int height = (size.height - 1) * scale.row_pitch + scale.rows;
        int width = (size.width - 1) * scale.column_pitch + scale.columns;
        Rect area = {room.top + (room.height - height) / 2, room.left + (room.width - width) / 2,
                     height, width};
        int air = scale.rows >= 5 ? 2 : 0; // large tiles are not worth a crowded screen
        if (height + air <= room.height && width <= room.width) {
            *grid = (Grid){size, area, scale};
            return true;
        }
    }
    return false;
}

int grid_cell_at(const Grid *grid, int row, int column) {
    row -= grid->area.top;
    column -= grid->area.left;
    if (row < 0 || row >= grid->area.height || column < 0 || column >= grid->area.width)
        return NO_CELL;
    return row / grid->scale.row_pitch * grid->size.width + column / grid->scale.column_pitch;
}

BoardView board_view_of(const Board *board) {
    BoardView view = {.size = board->size};
    for (int cell = 0; cell < size_cells(board->size); cell++)
        view.tiles[cell] =
            (TileView){.tile = board->tiles[cell], .is_home = board->tiles[cell] == cell + 1};
    return view;
}

void board_view_light(BoardView *view, int tile) {
    for (int cell = 0; cell < size_cells(view->size); cell++)
        view->tiles[cell].is_lit |= view->tiles[cell].tile == tile;
}

void board_view_show_move(BoardView *view, const Board *board, Direction move) {
    static const char ARROWS[DIRECTIONS][4] = {"↑", "←", "→", "↓"};
    TileView *tile = &view->tiles[cell_neighbour(board->size, board->blank, move)];
    tile->is_lit = true;
    snprintf(tile->sign, sizeof tile->sign, "%s", ARROWS[direction_opposite(move)]);
}

Message board_view_move_words(const Board *board, Direction move) {
    return message("slide %d %s", board->tiles[cell_neighbour(board->size, board->blank, move)],
                   direction_name(direction_opposite(move)));
}

typedef struct {
    Style body;
    Style edge;
} Paint;

static Paint paint_of(const TileView *tile, Size size) {
    if (tile->is_lit)
        return (Paint){theme_palette() == PALETTE_NONE ? STYLE_STRONG : STYLE_INVERSE, STYLE_PLAIN};
    if (tile->tile == PREVIEW_WRONG || tile->tile >= size_cells(size))
        return (Paint){STYLE_INVERSE, STYLE_PLAIN};
    int hue = stage_of_tile(size, tile->tile) % HUES;
    return tile->is_home ? (Paint){(Style)(STYLE_HOME + hue), (Style)(STYLE_HOME_EDGE + hue)}
                         : (Paint){(Style)(STYLE_TILE + hue), (Style)(STYLE_TILE_EDGE + hue)};
}

static Rect row_of(Rect area, int row) {
    return (Rect){area.top + row, area.left, 1, area.width};
}

// Rows are twice as tall as columns are wide, so the gap between rows is best made of part of one.
static void draw_block_edges(Rect area, const Grid *grid, Style edge) {
    theme_use(edge, true);
    if (area.height == 2) {
        canvas_fill(row_of(area, 1), U'▄');
    } else if (area.height > 1 && grid->scale.row_pitch == area.height) {
        canvas_fill(row_of(area, area.height - 1), U'▂');
        theme_use(edge, false);
        canvas_fill(row_of(area, 0), U'▆');
    }
}

static void draw_box(Rect area, bool doubled) {
    const uint32_t *lines = doubled ? U"═║╔╗╚╝" : U"─│┌┐└┘";
    int bottom = area.top + area.height - 1;
    int right = area.left + area.width - 1;
    canvas_fill(row_of(area, 0), lines[0]);
    canvas_fill(row_of(area, area.height - 1), lines[0]);
    canvas_fill((Rect){area.top, area.left, area.height, 1}, lines[1]);
    canvas_fill((Rect){area.top, right, area.height, 1}, lines[1]);
    canvas_put(area.top, area.left, lines[2]);
    canvas_put(area.top, right, lines[3]);
    canvas_put(bottom, area.left, lines[4]);
    canvas_put(bottom, right, lines[5]);
}

static void draw_labels(const TileView *tile, Rect area, const char *number) {
    int middle = area.top + (area.height - 1) / 2;
    int width = rich_text_width(number);
    int left = area.left + (area.width - width + 1) / 2;
    canvas_text(middle, left, number);
    if (left + width < area.left + area.width)
        canvas_text(middle, left + width + (area.width > 7), tile->sign);
    if (area.height > 2)
        canvas_text(middle + 1, area.left + (area.width - rich_text_width(tile->note) + 1) / 2,
                    tile->note);
}

static void draw_tile(const TileView *tile, Rect area, const Grid *grid) {
    Paint paint = paint_of(tile, grid->size);
    theme_use(paint.body, false);
    canvas_fill(area, ' ');
    if (draws_blocks() && !(tile->is_lit && area.height > 2)) {
        draw_block_edges(area, grid, paint.edge);
    } else if (area.height > 1) {
        if (tile->is_home && !tile->is_lit && theme_palette() == PALETTE_8)
            theme_use(paint.edge, false);
        draw_box(area, tile->is_lit);
    }
    theme_use(paint.body, false);
    draw_labels(tile, area, tile->tile == PREVIEW_WRONG ? "?" : message("%d", tile->tile).text);
    if (tile->is_lit && theme_palette() == PALETTE_NONE && area.height == 1 && area.width > 2) {
        canvas_put(area.top, area.left, '[');
        canvas_put(area.top, area.left + area.width - 1, ']');
    }
}

void board_view_draw(const BoardView *view, const Grid *grid) {
    for (int cell = 0; cell < size_cells(view->size); cell++) {
        const TileView *tile = &view->tiles[cell];
        Rect area = {grid->area.top + cell / grid->size.width * grid->scale.row_pitch,
                     grid->area.left + cell % grid->size.width * grid->scale.column_pitch,
                     grid->scale.rows, grid->scale.columns};
        theme_use(STYLE_QUIET, false);
        if (tile->tile == BLANK)
            draw_labels(tile, area, "");
        else if (tile->tile == PREVIEW_EMPTY && area.height > 2)
            draw_box(area, false);
        else if (tile->tile == PREVIEW_EMPTY)
            draw_labels(tile, area, "·");
        else
            draw_tile(tile, area, grid);
    }
}
