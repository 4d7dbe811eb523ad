#include "fifteen/game/game.h"

#include "fifteen/puzzle/scramble.h"

const char *const ORIGIN_NAMES[ORIGINS] = {"free",  "easy",  "medium", "full",
                                           "daily", "typed", "by-hand"};
const char *const MARK_NAMES[MARKS] = {"assisted", "paused", "resumed", "retry"};

Game game_from(const Board *start, Origin origin) {
    return (Game){
        .origin = goal_is_standard(start) ? ORIGIN_FREE : origin, .start = *start, .board = *start};
}

static int scramble_length(Size size, Origin origin) {
    if (origin == ORIGIN_EASY)
        return size.width + size.height + 2;
    return origin == ORIGIN_MEDIUM ? 2 * size_cells(size) - 2 : SCRAMBLE_FULL;
}

bool game_from_seed(Game *game, Size size, Origin origin, uint64_t seed, Moves *way) {
    Board start;
    Message error;
    Board goal = goal_standard(size);
    if (!scramble(&goal, scramble_length(size, origin), &(Random){seed}, &start, way, &error))
        return false;
    *game = game_from(&start, origin);
    game->seed = seed;
    return true;
}

void game_free(Game *game) {
    moves_free(&game->moves);
}

bool origin_is_seeded(Origin origin) {
    return origin >= ORIGIN_EASY && origin <= ORIGIN_DAILY;
}

bool origin_is_full(Origin origin) {
    return origin == ORIGIN_FULL || origin == ORIGIN_DAILY;
}

bool game_is_won(const Game *game) {
    return game->origin != ORIGIN_FREE && goal_is_standard(&game->board);
}

int64_t game_time(const Game *game, int64_t now) {
    return game->elapsed + (game->running ? now - game->started_at : 0);
}

static void set_clock(Game *game, bool running, int64_t now) {
    game->elapsed = game_time(game, now);
    game->started_at = now;
    game->running = running && game->origin != ORIGIN_FREE && !game_is_won(game);
}

bool game_move(Game *game, Direction direction, int64_t now) {
    if (game_is_won(game) ||
        cell_neighbour(game->board.size, game->board.blank, direction) == NO_CELL)
        return false;
    game->moves.count = game->played;
    return moves_add(&game->moves, direction) && game_redo(game, now);
}

bool game_undo(Game *game, int64_t now) {
    if (game_is_won(game) || game->played == 0)
        return false;
    board_move(&game->board, direction_opposite(game->moves.steps[--game->played]));
    set_clock(game, true, now);
    return true;
}

bool game_redo(Game *game, int64_t now) {
    if (game_is_won(game) || game->played == game->moves.count)
        return false;
    board_move(&game->board, game->moves.steps[game->played++]);
    set_clock(game, true, now);
    return true;
}

void game_restart(Game *game) {
    if (game->moves.count == 0)
        return;
    game->board = game->start;
    game->played = 0;
    game->elapsed = 0;
    game->running = game->marks[MARK_PAUSED] = game->marks[MARK_RESUMED] = false;
    game->marks[MARK_RETRY] = true;
}

bool game_pause(Game *game, int64_t now) {
    bool was_running = game->running;
    game->marks[MARK_PAUSED] |= was_running;
    set_clock(game, false, now);
    return was_running;
}

void game_unpause(Game *game, int64_t now) {
    set_clock(game, true, now);
}
