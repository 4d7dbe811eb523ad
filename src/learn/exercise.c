#include "fifteen/learn/exercise.h"

#include "fifteen/solver/snake.h"

const char *const ORDER_NAMES[ORDERS] = {"123", "312", "231", "132", "213", "321"};

unsigned exercise_orders_made(const Game *game) {
    unsigned made = 0;
    Board board = game->attempt.puzzle.start;
    for (int played = 0;; board_move(&board, game->moves.steps[played++])) {
        Message name = message("%d%d%d", board.tiles[0], board.tiles[1], board.tiles[2]);
        int order = text_find(name.text, ORDER_NAMES, ORDERS);
        made |= order >= 0 ? 1U << order : 0;
        if (played == game->played)
            return made;
    }
}

static bool are_home(const Board *board, const uint8_t *tiles) {
    while (*tiles != BLANK && board->tiles[*tiles - 1] == *tiles)
        tiles++;
    return *tiles == BLANK;
}

static bool make_a_snake(const Board *board, const uint8_t *tiles) {
    Snake snake = {0};
    for (; tiles[snake.length] != BLANK; snake.length++)
        snake.tiles[snake.length] = tiles[snake.length];
    return snake_joined(&snake, board) == snake.length;
}

static bool has_moved_vertically(const Game *game) {
    for (int i = 0; i < game->played; i++)
        if (game->moves.steps[i] == UP || game->moves.steps[i] == DOWN)
            return true;
    return false;
}

bool exercise_is_done(const Exercise *exercise, const Game *game) {
    switch (exercise->task) {
    case TASK_HOME:
        return are_home(&game->board, exercise->home);
    case TASK_SNAKE:
        return are_home(&game->board, exercise->home) && make_a_snake(&game->board, exercise->lit);
    case TASK_LAYOUT:
        return board_equal(&game->board, &exercise->wanted);
    case TASK_SIDEWAYS:
        return game->played > 0 && !has_moved_vertically(game);
    case TASK_VERTICAL:
        return has_moved_vertically(game);
    case TASK_ALL_ORDERS:
        return __builtin_popcount(exercise_orders_made(game)) == ORDERS / 2;
    default:
        return false;
    }
}
