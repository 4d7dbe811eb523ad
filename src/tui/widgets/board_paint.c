#include "board_paint.h"

#include "glyph.h"
#include "rich_text.h"
#include "tui/term/theme.h"

#include "fifteen/reader/preview.h"

#define THIN_LINES U"─│┌┐└┘"
#define DOUBLE_LINES U"═║╔╗╚╝"
#define ROUND_LINES U"─│╭╮╰╯"
#define DOTTED_LINES U"······"
#define CORNERS_ALONE U"  ╔╗╚╝"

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
    if (tile->tile == PREVIEW_WRONG || tile->look == LOOK_LIT)
        return STYLE_LIT;
    if (tile->look == LOOK_CHOSEN)
        return STYLE_SNAKE;
    if (tile->is_aim)
        return STYLE_AIM;
    if (tile->look == LOOK_LOOP)
        return STYLE_AWAY; // The first hue is the snake's, made pale.
    if (tile->look == LOOK_LOCKED)
        return STYLE_LOCKED;
    return (Style)((tile->look == LOOK_HOME ? STYLE_HOME : STYLE_AWAY) + 2 * tile->hue);
}

static void draw_centred(Rect area, int row, const char *text) {
    canvas_text(area.top + row, area.left + (area.width - rich_text_width(text) + 1) / 2, text);
}

// A tile that is too low for a box has a sign at each side, if there is room for those.
static void draw_frame(Rect face, const uint32_t *lines, const char *signs) {
    if (face.height > 2) {
        draw_box(face, lines);
    } else if (face.width > 2) {
        canvas_put(face.top + face.height / 2, face.left, (uint32_t)signs[0]);
        canvas_put(face.top + face.height / 2, face.left + face.width - 1, (uint32_t)signs[1]);
    }
}

// With no colour, a tile is an outline until it is home.
static void draw_outline(const TileView *tile, Rect face) {
    if (tile->look == LOOK_LIT || tile->look == LOOK_CHOSEN)
        draw_frame(face, DOUBLE_LINES, "()");
    else if (tile->look == LOOK_LOOP)
        draw_frame(face, DOTTED_LINES, "  ");
    else if (tile->look == LOOK_AWAY)
        draw_frame(face, THIN_LINES, "  ");
}

static void draw_aim(Rect face) {
    draw_frame(face, theme_has_colour() ? DOUBLE_LINES : CORNERS_ALONE, "[]");
}

// Fills the gap between two tiles of a snake, so that they are one body.
static void draw_link(const Grid *grid, int cell, int other) {
    Rect first = grid_face(grid, min_int(cell, other));
    Rect second = grid_face(grid, max_int(cell, other));
    bool is_sideways = first.top == second.top;
    Rect gap = first;
    if (is_sideways) {
        gap.left += first.width;
        gap.width = second.left - gap.left;
        draw_edge(grid, gap, STYLE_SNAKE + 1);
    } else {
        gap.top += first.height;
        gap.height = second.top - gap.top;
    }
    theme_use(STYLE_SNAKE);
    if (theme_has_colour())
        canvas_fill(gap, ' ');
    else if (gap.height > 0)
        canvas_put(gap.top + gap.height / 2, gap.left + gap.width / 2, is_sideways ? U'═' : U'║');
}

static void draw_number(int tile, Rect face) {
    Message number = message("%d", tile);
    if (tile <= BLANK) {
        draw_centred(face, face.height / 2, tile == PREVIEW_WRONG ? "?" : "·");
    } else if (glyph_suits(face.height)) {
        glyph_draw_number(face, tile);
        // A copy of the screen must still have the number.
        canvas_concealed_text(face.top + 1, face.left + 1, number.text);
    } else {
        draw_centred(face, face.height / 2, number.text);
    }
}

// A tile that is on its way has no lower edge, which saves a slow line a sixth of a move's bytes.
static void draw_tile(const TileView *tile, Rect face, const Grid *grid) {
    Style style = style_of(tile);
    if (tile->slid_from == NO_CELL)
        draw_edge(grid, face, style + 1);
    theme_use(style);
    canvas_fill(face, ' ');
    if (tile->is_aim)
        draw_aim(face);
    else if (!theme_has_colour())
        draw_outline(tile, face);
    draw_number(tile->tile, face);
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

// The middle of the gap between two cells. Where rows touch, there is no gap above or below a cell,
// so that is the last column of `from`.
static Rect point_between(const Grid *grid, int from, int to) {
    Rect face = grid_face(grid, min_int(from, to));
    if (from / grid->size.width == to / grid->size.width)
        return (Rect){face.top + face.height / 2, face.left + face.width, 1, 1};
    if (grid->scale.row_pitch > 1)
        return (Rect){face.top + face.height, face.left + face.width / 2, 1, 1};
    return (Rect){grid_face(grid, from).top, face.left + face.width - 1, 1, 1};
}

static Rect grown(Rect point, int rows, int columns) {
    return (Rect){point.top - rows / 2, point.left - columns / 2, rows, columns};
}

// An arrow grows with the tiles.
static void draw_arrow(const Grid *grid, Rect point, Direction arrow) {
    if (glyph_suits(grid->scale.rows)) {
        Rect badge = grown(point, ARROW_GLYPH_ROWS, ARROW_GLYPH_COLUMNS);
        canvas_fill(badge, ' ');
        glyph_draw_arrow(badge, arrow);
        return;
    }
    if (grid->scale.columns >= 6 && theme_has_colour())
        canvas_fill(grown(point, 1, 3), ' ');
    canvas_text(point.top, point.left, direction_arrow(arrow));
}

// Each arrow lies between the two cells of its move, and is the key that makes it. The next one
// stands out. Tiles with no gap between their rows have room for that one alone.
static void draw_path(const BoardView *view, const Grid *grid) {
    int shown = grid->scale.row_pitch > 1 ? view->path_length : min_int(view->path_length, 1);
    int cell = view->blank;
    for (int i = 0; i < shown; i++) {
        int next = cell_neighbour(view->size, cell, view->path[i]);
        theme_use(i == 0 ? STYLE_NEXT_MOVE : STYLE_PATH);
        draw_arrow(grid, point_between(grid, cell, next),
                   notation_turn(view->arrows, view->path[i]));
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
        if (view->tiles[cell].tile == BLANK && view->tiles[cell].is_aim) {
            theme_use(STYLE_TRAY_AIM);
            draw_aim(grid_face(grid, cell));
        }
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (view->tiles[cell].tile != BLANK)
            draw_tile(&view->tiles[cell], sliding_face(view, grid, cell), grid);
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (view->tiles[cell].follows != NO_CELL)
            draw_link(grid, cell, view->tiles[cell].follows);
    draw_path(view, grid);
}
