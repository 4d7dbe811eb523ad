#include "fifteen/puzzle/goal_map.h"

static int cell_seen(const Frame *frame, Size size, int cell) {
    int row = cell / size.width;
    int column = cell % size.width;
    return (frame->upside_down ? size.height - 1 - row : row) * size.width +
           (frame->mirrored ? size.width - 1 - column : column);
}

bool frame_for_goal(const Board *goal, Frame *frame) {
    int cells = size_cells(goal->size);
    *frame = (Frame){.mirrored = goal->blank % goal->size.width == 0,
                     .upside_down = goal->blank < goal->size.width};
    for (int tile = 1; tile < cells; tile++)
        frame->labels[tile] = goal->tiles[cell_seen(frame, goal->size, tile - 1)];
    return cell_seen(frame, goal->size, goal->blank) == cells - 1;
}

Board frame_board_in(const Frame *frame, const Board *board) {
    Board seen = {.size = board->size, .blank = cell_seen(frame, board->size, board->blank)};
    for (int tile = 1; tile < size_cells(board->size); tile++)
        seen.tiles[cell_seen(frame, board->size, board_find(board, frame->labels[tile]))] =
            (uint8_t)tile;
    return seen;
}

void frame_moves_out(const Frame *frame, Moves *moves) {
    for (int i = 0; i < moves->count; i++) {
        Direction direction = moves->steps[i];
        if (direction == UP || direction == DOWN ? frame->upside_down : frame->mirrored)
            moves->steps[i] = (uint8_t)direction_opposite(direction);
    }
}
