#include "arrangement.h"

// The widths of a pane are in columns.
enum { NARROWEST_PANE = 15, READABLE_PANE = 22, WIDEST_PANE = 38, ROWS_UNDER = 3 };

static Arrangement beside(Size size, Rect room, int pane_width) {
    int gap = clamp_int(room.width / 20, 2, 6);
    Arrangement places = {0};
    Rect board_room = {room.top, room.left, room.height, room.width - gap - pane_width};
    if (!grid_fit(size, board_room, &places.grid))
        return places;
    int board_width = places.grid.tray.width;
    int spare = board_room.width - board_width;
    // A narrow pane is widened before any room goes to the margins.
    int widening = clamp_int(READABLE_PANE + 8 - pane_width, 0, spare);
    int left = room.left + (spare - widening) / 2;
    grid_move_to_column(&places.grid, left);
    places.pane = (Rect){room.top, left + board_width + gap, room.height, pane_width + widening};
    return places;
}

static Arrangement under(Size size, Rect room) {
    Arrangement places = {0};
    Rect board_room = {room.top, room.left, room.height - ROWS_UNDER, room.width};
    if (!grid_fit(size, board_room, &places.grid))
        return places;
    grid_move_to_row(&places.grid, room.top);
    places.pane = rect_below(room, places.grid.tray.height);
    return places;
}

// Tiles are best with a gap on every side, and next best with room for an arrow beside the number.
static int clarity(const Grid *grid) {
    if (!size_valid(grid->size))
        return 0;
    if (grid->scale.row_pitch > 1)
        return 3;
    return grid->scale.columns > 2 ? 2 : 1;
}

// The words give up room only if that makes the tiles clearer.
Arrangement arrangement_for(Size size, Rect room) {
    int wanted = clamp_int(room.width * 2 / 5, NARROWEST_PANE, WIDEST_PANE);
    Arrangement choices[] = {beside(size, room, wanted),
                             beside(size, room, min_int(wanted, READABLE_PANE)),
                             beside(size, room, NARROWEST_PANE), under(size, room)};
    Arrangement best = {.pane = room};
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (clarity(&choices[i].grid) > clarity(&best.grid))
            best = choices[i];
    return best;
}
