#include "board_view.h"

#include "tui/term/theme.h"

#include "fifteen/reader/preview.h"

// By rows, a tile has the hue of its stage. By fringe, it has that of the outermost row or column
// that it lies in.
static int hue_of(Size size, int mapped_tile, Colours colours) {
    int stage = stage_of_tile(BY_ROWS, size, mapped_tile);
    int rows_in = (mapped_tile - 1) / size.width;
    int columns_in = (mapped_tile - 1) % size.width;
    int excess = size.height - size.width; // An oblong loses its extra lines first.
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
        tile->look = tile->tile == goal->tiles[cell] ? LOOK_HOME : LOOK_AWAY;
        if (tile->tile != BLANK)
            tile->hue =
                hue_of(board->size, goal_map_cell(&map, board_find(goal, tile->tile)) + 1, colours);
    }
    return view;
}

void board_view_make_plain(BoardView *view) {
    for (int cell = 0; cell < size_cells(view->size); cell++) {
        view->tiles[cell].hue = HUE_PLAIN;
        view->tiles[cell].look = LOOK_AWAY;
    }
}

void board_view_mark(BoardView *view, int tile, Look look) {
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (view->tiles[cell].tile == tile)
            view->tiles[cell].look = look;
}

void board_view_light_move(BoardView *view, const Board *board, Direction move) {
    board_view_mark(view, board_next_tile(board, move), LOOK_LIT);
}

// The path stops short of any cell that it has passed, so only one arrow ever touches the blank.
void board_view_show_path(BoardView *view, const Board *board, const Moves *path) {
    bool is_passed[CELLS_MAX] = {false};
    int cell = board->blank;
    view->blank = cell;
    view->path_length = 0;
    for (int i = 0; i < min_int(path->count, PATH_SHOWN_MAX); i++) {
        is_passed[cell] = true;
        cell = cell_neighbour(board->size, cell, path->steps[i]);
        if (is_passed[cell])
            break;
        view->path[i] = path->steps[i];
        view->path_length++;
    }
}

void board_view_show_hint(BoardView *view, const Board *board, Direction move) {
    board_view_light_move(view, board, move);
    board_view_show_path(view, board, &(Moves){.steps = &(uint8_t){(uint8_t)move}, .count = 1});
}

static void show_loop(BoardView *view, const Guide *guide) {
    Moves lap = {0};
    int cell = hand_step_loop(&guide->step, guide->done, &lap);
    for (int i = 0; i < lap.count; i++) {
        cell = cell_neighbour(view->size, cell, lap.steps[i]);
        view->tiles[cell].look = LOOK_LOOP;
    }
    moves_free(&lap);
}

static void show_snake(BoardView *view, const Board *board, const Snake *snake) {
    int ahead = NO_CELL;
    for (int i = 0; i < snake->length; i++) {
        int cell = board_find(board, snake->tiles[i]);
        view->tiles[cell].look = LOOK_CHOSEN;
        if (i > 0 && cell_distance(view->size, cell, ahead) == 1)
            view->tiles[cell].follows = ahead;
        ahead = cell;
    }
}

// The tile that leads is lit, and the cell that it is going to has a frame. When a snake is driven,
// that tile is its head.
void board_view_show_guide(BoardView *view, const Board *board, const Guide *guide,
                           Guidance level) {
    const HandStep *step = &guide->step;
    if (level == GUIDANCE_SILENT)
        return;
    board_view_make_plain(view);
    for (int cell = 0; cell < size_cells(view->size); cell++)
        if (step->locked[cell])
            view->tiles[cell].look = LOOK_LOCKED;
    if (level <= GUIDANCE_WAY) {
        Moves path = guide_path(guide);
        show_loop(view, guide);
        board_view_show_path(view, board, &path);
    }
    for (int i = 0; i < step->target_count; i++)
        board_view_mark(view, step->targets[i].tile, LOOK_CHOSEN);
    show_snake(view, board, &step->snake);
    TileTarget leader = step->targets[0];
    bool is_lap = step->kind >= STEP_LOOP && step->kind <= STEP_EIGHT_BACK;
    if (is_lap || step->target_count == 0 || leader.tile == BLANK)
        return;
    board_view_mark(view, leader.tile, LOOK_LIT);
    view->tiles[leader.cell].is_aim = board->tiles[leader.cell] != leader.tile;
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
    for (int i = 0; i < min_int(moves->count, PATH_SHOWN_MAX); i++)
        text_add(text, i == 0 ? "Press " ACCENT("%s") : " %s",
                 direction_arrow(notation_turn(arrows, moves->steps[i])));
    if (moves->count > 0)
        text_add(text, "%s\n", moves->count > PATH_SHOWN_MAX ? QUIET(" ...") : "");
}
