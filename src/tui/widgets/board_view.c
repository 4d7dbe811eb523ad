#include "board_view.h"

#include "tui/term/theme.h"

#include "fifteen/reader/preview.h"

#include <stdio.h>

// By rows, a tile has the hue of its stage. By fringe, it has that of the outermost row or column
// that it lies in.
static int hue_of(Size size, int mapped_tile, Colours colours) {
    int stage = stage_of_tile(BY_ROWS, size, mapped_tile);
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
        view.tiles[cell] = (TileView){
            .tile = PREVIEW_EMPTY, .hue = HUE_PLAIN, .follows = NO_CELL, .slid_from = NO_CELL};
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

void board_view_show_hint(BoardView *view, const Board *board, Direction move) {
    board_view_light_move(view, board, move);
    board_view_show_path(view, board, &(Moves){.steps = &(uint8_t){(uint8_t)move}, .count = 1});
}

// A later note on the same tile replaces an earlier one.
static void add_note(TileView *tile, const char *note, char sign) {
    snprintf(tile->note, sizeof tile->note, "%.11s", note);
    tile->sign = sign;
}

static void show_loop(BoardView *view, const Guide *guide) {
    Moves lap = {0};
    int cell = hand_step_loop(&guide->step, guide->done, &lap);
    for (int i = 0; i < lap.count; i++) {
        cell = cell_neighbour(view->size, cell, lap.steps[i]);
        if (!snake_has(&guide->step.snake, view->tiles[cell].tile))
            add_note(&view->tiles[cell], "loop", '.');
    }
    moves_free(&lap);
}

// One tile is a snake only when another is to join it.
static void show_snake(BoardView *view, const Board *board, const HandStep *step) {
    const Snake *snake = &step->snake;
    if (snake->length == 1 && step->targets[0].tile == snake->tiles[0])
        return;
    for (int i = 0, ahead = NO_CELL; i < snake->length; i++) {
        int cell = board_find(board, snake->tiles[i]);
        view->tiles[cell].is_snake = true;
        if (i == 0)
            add_note(&view->tiles[cell], "head", '@');
        else if (cell_distance(view->size, cell, ahead) == 1)
            view->tiles[cell].follows = ahead;
        ahead = cell;
    }
}

void board_view_show_guide(BoardView *view, const Board *board, const Guide *guide,
                           Guidance level) {
    const HandStep *step = &guide->step;
    Moves path = guide_path(guide);
    TileTarget first = step->targets[0];
    bool is_lap = step->kind >= STEP_LOOP && step->kind <= STEP_EIGHT_BACK;
    if (level == GUIDANCE_SILENT)
        return;
    // A tile that is home by chance may have to move, so it must not look finished.
    for (int cell = 0; cell < size_cells(view->size); cell++)
        view->tiles[cell].is_home = view->tiles[cell].is_locked = step->locked[cell];
    for (int i = 0; i < step->target_count; i++)
        if (step->targets[i].tile != BLANK)
            board_view_light(view, step->targets[i].tile);
    if (level <= GUIDANCE_WAY) {
        show_loop(view, guide);
        board_view_show_path(view, board, &path);
    }
    show_snake(view, board, step);
    if (!is_lap && first.tile != BLANK && board->tiles[first.cell] != first.tile)
        add_note(&view->tiles[first.cell], message("%d here", first.tile).text, '*');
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

void arrows_write(const Moves *moves, Notation arrows, Text *text) {
    for (int i = 0; i < moves->count; i++)
        text_add(text, i == 0 ? "Press " ACCENT("%s") : " %s",
                 direction_arrow(notation_turn(arrows, moves->steps[i])));
    text_add(text, "%s", moves->count > 0 ? "\n" : "");
}
