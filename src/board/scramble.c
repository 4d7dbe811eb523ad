#include "fifteen/board/scramble.h"

#include "fifteen/board/goal.h"

// A tile forgets where it began after about cells * side^2 steps; docs/mathematics.md has figures.
static int steps_to_mix(Size size) {
    int side = max_int(size.width, size.height);
    return 24 * size_cells(size) * side * side;
}

static bool undoes_last(const Moves *moves, Direction direction) {
    return moves->count > 0 && moves->steps[moves->count - 1] == direction_opposite(direction);
}

// Staying put at a wall is what makes this walk fair: choosing among the valid moves would favour
// the middle cells, and always moving would keep the blank on one colour of a chessboard.
static void walk_until_mixed(Random *random, Board *board, Moves *moves) {
    for (int step = steps_to_mix(board->size); step > 0; step--) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        if (!board_move(board, direction))
            continue;
        if (undoes_last(moves, direction))
            moves->count--;
        else
            moves_add(moves, direction);
    }
}

static void walk_onward(int length, Random *random, Board *board, Moves *moves) {
    while (moves->count < length) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        if (!undoes_last(moves, direction) && board_move(board, direction))
            moves_add(moves, direction);
    }
}

bool scramble(const Board *goal, int length, Random *random, Board *board, Moves *moves,
              Message *error) {
    // On 2x2 the blank can only go round and round, and three laps restore the board.
    if (size_cells(goal->size) == 4 && length != SCRAMBLE_FULL && length % 12 == 0)
        return fail(error, "%d moves always lead back to the solved 2x2 board", length);
    do {
        *board = *goal;
        moves->count = 0;
        if (length == SCRAMBLE_FULL)
            walk_until_mixed(random, board, moves);
        else
            walk_onward(length, random, board, moves);
    } while (board_equal(board, goal));
    return true;
}

// A Fisher-Yates shuffle.
Board scramble_by_dropping(Size size, Random *random) {
    Board board = goal_standard(size);
    for (int cell = size_cells(size) - 1; cell > 0; cell--)
        board_swap(&board, cell, random_below(random, cell + 1));
    return board;
}
