#include "fifteen/learn/exercise.h"

#include "fifteen/solver/snake.h"

const char *const ORDER_NAMES[ORDERS] = {"123", "312", "231", "132", "213", "321"};

unsigned exercise_orders_made(const Game *game) {
    unsigned made = 0;
    Board board = game->attempt.puzzle.start;
    for (int played = 0; played <= game->played; played++) {
        Message name = message("%d%d%d", board.tiles[0], board.tiles[1], board.tiles[2]);
        int order = text_find(name.text, ORDER_NAMES, ORDERS);
        if (order >= 0)
            made |= 1U << order;
        if (played < game->played)
            board_move(&board, game->moves.steps[played]);
    }
    return made;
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
    case TASK_NONE:
        break;
    }
    return false;
}

static bool is_next_to(const Board *board, int tile, int other) {
    return cell_distance(board->size, board_find(board, tile), board_find(board, other)) == 1;
}

static bool is_home_alone(const Board *board, int tile, int partner) {
    bool can_follow = board->blank == partner - 1 && is_next_to(board, partner, BLANK);
    return board->tiles[tile - 1] == tile && board->tiles[partner - 1] != partner && !can_follow;
}

// The blank may lie between them, as it does while a snake is driven.
static bool follows(const Board *board, int tile, int ahead) {
    return is_next_to(board, tile, ahead) ||
           (is_next_to(board, tile, BLANK) && is_next_to(board, ahead, BLANK));
}

int exercise_trapped_tile(const Exercise *exercise, const Board *board) {
    const uint8_t *lit = exercise->lit;
    for (int i = 0; exercise->trap == TRAP_HOME_ALONE && i < 2; i++)
        if (is_home_alone(board, lit[i], lit[1 - i]))
            return lit[i];
    for (int i = 1; exercise->trap == TRAP_BROKEN_SNAKE && lit[i] != BLANK; i++)
        if (!follows(board, lit[i], lit[i - 1]))
            return lit[i];
    return BLANK;
}
