#include "board_paint.h"

#include "rich_text.h"
#include "tui/term/theme.h"

#include "fifteen/reader/preview.h"

#include <stdbool.h>
#include <stdint.h>

// Numbers drawn with block characters, for tiles that would dwarf ordinary ones.

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, GLYPH_PITCH = GLYPH_WIDTH + 1 };

// clang-format off
static const char *const FONT[GLYPH_HEIGHT] = {
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
};
// clang-format on

static bool is_inked(int number, int x, int y) {
    int digit = number >= 10 && x < GLYPH_PITCH ? number / 10 : number % 10;
    return y >= 0 && y < GLYPH_HEIGHT && FONT[y][digit * GLYPH_PITCH + x % GLYPH_PITCH] == '#';
}

// Centres the number in `area`, in the present style. False if it is too small for them.
// A character is two square dots, one above the other.
static bool large_digits_draw(Rect area, int number) {
    static const uint32_t BLOCKS[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    if (area.height < 5 || !theme_has_unicode())
        return false;
    int scale = area.height >= 7 ? 2 : 1;
    int width = scale * (number >= 10 ? GLYPH_PITCH + GLYPH_WIDTH : GLYPH_WIDTH);
    int rows = (scale * GLYPH_HEIGHT + 1) / 2;
    int drop = scale * GLYPH_HEIGHT % 2; // the spare dot goes above, as the tile's edge is below
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < width; column++) {
            bool upper = is_inked(number, column / scale, (2 * row - drop) / scale);
            bool lower = is_inked(number, column / scale, (2 * row + 1 - drop) / scale);
            canvas_put(area.top + (area.height - rows) / 2 + row,
                       area.left + (area.width - width) / 2 + column, BLOCKS[upper][lower]);
        }
    return true;
}

#define THIN_LINES U"─│┌┐└┘"
#define DOUBLE_LINES U"═║╔╗╚╝"
#define ROUND_LINES U"─│╭╮╰╯"

static void draw_box(Rect area, const uint32_t *lines) {
    int bottom = area.top + area.height - 1;
    int right = area.left + area.width - 1;
    canvas_fill(rect_row(area, 0), lines[0]);
    canvas_fill(rect_row(area, area.height - 1), lines[0]);
    canvas_fill((Rect){area.top, area.left, area.height, 1}, lines[1]);
    canvas_fill((Rect){area.top, right, area.height, 1}, lines[1]);
    canvas_put(area.top, area.left, lines[2]);
    canvas_put(area.top, right, lines[3]);
    canvas_put(bottom, area.left, lines[4]);
    canvas_put(bottom, right, lines[5]);
}

static void draw_edge(const Grid *grid, Rect face, Style style) {
    theme_use(style);
    if (grid->scale.row_pitch > 1 && theme_has_colour() && theme_has_unicode())
        canvas_fill(rect_row(face, face.height), U'▀');
}

// Rows are twice as tall as columns are wide, so a rim is half a row.
static void draw_tray(const Grid *grid) {
    Rect tray = grid->tray;
    bool has_rim = grid->top > tray.top;
    theme_use(STYLE_TRAY);
    canvas_fill(tray, ' ');
    if (has_rim && !theme_has_colour()) {
        draw_box(tray, ROUND_LINES);
    } else if (has_rim && theme_has_unicode()) {
        theme_use(STYLE_TRAY_RIM);
        canvas_fill(rect_row(tray, 0), U'▄');
        if (grid->scale.row_pitch == 1)
            canvas_fill(rect_row(tray, tray.height - 1), U'▀');
    }
}

static Style style_of(const TileView *tile) {
    if (tile->tile == PREVIEW_EMPTY)
        return theme_has_colour() ? STYLE_LOCKED : STYLE_PLAIN;
    if (tile->is_snake)
        return STYLE_SNAKE;
    if (tile->is_lit || tile->tile == PREVIEW_WRONG)
        return STYLE_LIT;
    if (tile->is_locked)
        return STYLE_LOCKED;
    return (Style)((tile->is_home ? STYLE_HOME : STYLE_AWAY) + 2 * tile->hue);
}

static void draw_centred(Rect area, int row, const char *text) {
    canvas_text(area.top + row, area.left + (area.width - rich_text_width(text) + 1) / 2, text);
}

// A note goes on the tile's last row, or under an outline. A tile with no room for one gets a sign.
static void draw_note(const TileView *tile, Rect face) {
    if (face.height > 2 && rich_text_width(tile->note) <= face.width) {
        if (!theme_has_colour())
            theme_use(STYLE_STRONG);
        draw_centred(face, face.height - theme_has_colour(), tile->note);
    } else if (tile->sign && (face.width > 2 || tile->tile < 10)) {
        canvas_put(face.top + face.height / 2, face.left, (uint32_t)tile->sign);
    }
}

// With no colour, a tile is an outline until it is home.
static void draw_outline(const TileView *tile, Rect face) {
    bool stands_out = tile->is_lit || tile->is_snake;
    if (face.height > 1 && (stands_out || !(tile->is_home || tile->is_locked))) {
        draw_box(face, stands_out ? DOUBLE_LINES : THIN_LINES);
    } else if (stands_out && face.width > 2) {
        canvas_put(face.top, face.left, tile->is_snake ? '(' : '[');
        canvas_put(face.top, face.left + face.width - 1, tile->is_snake ? ')' : ']');
    }
}

// Fills the gap between two tiles of a snake, so that they are one body.
static void draw_link(const Grid *grid, int cell, int other) {
    Rect first = grid_face(grid, min_int(cell, other));
    Rect second = grid_face(grid, max_int(cell, other));
    Rect beside = {first.top, first.left + first.width, first.height,
                   second.left - first.left - first.width};
    Rect under = {first.top + first.height, first.left, second.top - first.top - first.height,
                  first.width};
    bool is_sideways = first.top == second.top;
    if (is_sideways)
        draw_edge(grid, beside, STYLE_SNAKE + 1);
    theme_use(STYLE_SNAKE);
    canvas_fill(is_sideways ? beside : under, theme_has_colour() ? ' ' : is_sideways ? U'═' : U'║');
}

// A tile that is on its way has no lower edge, which saves a slow line a sixth of a move's bytes.
static void draw_tile(const TileView *tile, Rect face, const Grid *grid) {
    Style style = style_of(tile);
    if (tile->slid_from == NO_CELL)
        draw_edge(grid, face, style + 1);
    theme_use(style);
    canvas_fill(face, ' ');
    if (!theme_has_colour())
        draw_outline(tile, face);
    if (tile->tile <= BLANK)
        draw_centred(face, face.height / 2, tile->tile == PREVIEW_WRONG ? "?" : "·");
    else if (large_digits_draw(face, tile->tile)) // a copy of the screen must still have the number
        canvas_concealed_text(face.top + 1, face.left + 1, message("%d", tile->tile).text);
    else
        draw_centred(face, face.height / 2, message("%d", tile->tile).text);
}

static Rect sliding_face(const BoardView *view, const Grid *grid, int cell) {
    Rect face = grid_face(grid, cell);
    if (view->tiles[cell].slid_from != NO_CELL) {
        Rect from = grid_face(grid, view->tiles[cell].slid_from);
        face.top += (from.top - face.top) / 2;
        face.left += (from.left - face.left) / 2;
    }
    return face;
}

// The column of an arrow under a tile. With no colour the note is on that row too, so the arrow
// keeps to the left of it.
static int column_under(const TileView *tile, Rect face) {
    if (theme_has_colour())
        return face.left + face.width / 2;
    return rich_text_width(tile->note) == face.width ? face.left - 1 : face.left;
}

// Each arrow lies between the two cells of its move, and is the key that makes it. The next one
// stands out. Where rows touch, an arrow up or down lies at the side of the cell that the blank
// leaves.
static void draw_path(const BoardView *view, const Grid *grid) {
    for (int i = 0, cell = view->path_start; i < view->path_length; i++) {
        Direction direction = view->path[i];
        const char *arrow = direction_arrow(notation_turn(view->arrows, direction));
        int next = cell_neighbour(view->size, cell, direction);
        int first = min_int(cell, next);
        Rect face = grid_face(grid, first);
        theme_use(i == 0 ? STYLE_NEXT_MOVE : STYLE_PATH);
        if (direction == LEFT || direction == RIGHT)
            canvas_text(face.top + face.height / 2, face.left + face.width, arrow);
        else if (grid->scale.row_pitch > 1)
            canvas_text(face.top + face.height, column_under(&view->tiles[first], face), arrow);
        else if (face.width > 2 || i == 0)
            canvas_text(grid_face(grid, cell).top, face.left + face.width - 1, arrow);
        cell = next;
    }
}

void board_paint(const BoardView *view, const Grid *grid) {
    draw_tray(grid);
    // Curses compares rows by their characters alone. If the blank's cell had no edge, a move up or
    // down would look like a scroll, and curses would then send most of the board again.
    for (int cell = 0; cell < size_cells(view->size) && theme_has_style(STYLE_TRAY_HIDDEN); cell++)
        draw_edge(grid, grid_face(grid, cell), STYLE_TRAY_HIDDEN);
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (view->tiles[cell].tile != BLANK)
            draw_tile(&view->tiles[cell], sliding_face(view, grid, cell), grid);
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (view->tiles[cell].follows != NO_CELL)
            draw_link(grid, cell, view->tiles[cell].follows);
    for (int cell = 0; cell < size_cells(view->size); cell++) {
        const TileView *tile = &view->tiles[cell];
        theme_use(tile->tile == BLANK ? STYLE_TRAY : style_of(tile));
        draw_note(tile, sliding_face(view, grid, cell));
    }
    draw_path(view, grid);
}
