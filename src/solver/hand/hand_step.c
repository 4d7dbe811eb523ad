#include "fifteen/solver/hand_step.h"

#include "tile_bfs.h"

#include <assert.h>
#include <string.h>

// A drive may take this many moves more than the blank's distance from the head.
enum { DRIVE_MOVES_MAX = 16 };

static bool drives_snake(const HandStep *step) {
    return (step->kind == STEP_DRIVE || step->kind == STEP_WAIT) && step->snake.length > 1;
}

void hand_step_set_moves(HandStep *step, const Moves *moves) {
    assert(moves->count <= HAND_STEP_MOVES_MAX);
    for (int i = 0; i < moves->count; i++)
        step->moves[i] = moves->steps[i];
    step->move_count = moves->count;
}

bool hand_step_route(HandStep *step, int moves_max) {
    Board board = step->start;
    Moves moves = {0};
    BfsTask task = {.blank = NO_CELL, .moves_max = min_int(moves_max, HAND_STEP_MOVES_MAX)};
    for (int i = 0; i < step->target_count; i++)
        if (step->targets[i].tile == BLANK)
            task.blank = step->targets[i].cell;
        else
            task.targets[task.count++] = step->targets[i];
    if (drives_snake(step)) {
        int walk = cell_distance(board.size, board.blank, board_find(&board, step->snake.tiles[0]));
        snake_drive(&step->snake, step->targets, step->locked, &board,
                    min_int(moves_max, walk + DRIVE_MOVES_MAX), &moves);
    } else {
        tile_bfs(&board, step->locked, &task, &moves);
    }
    bool is_found = moves.count > 0;
    if (is_found)
        hand_step_set_moves(step, &moves);
    moves_free(&moves);
    return is_found;
}

Snake hand_step_begun(const HandStep *step) {
    Snake snake = step->snake;
    if (step->pair.second == BLANK || snake.length == 0)
        return (Snake){0};
    snake.tiles[snake.length++] = step->pair.second;
    return snake;
}

static bool keeps_locked_tiles(const HandStep *step, const Board *board) {
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (step->locked[cell] && board->tiles[cell] != step->start.tiles[cell])
            return false;
    return true;
}

// Carrying a tile and driving a snake are the same task from any board. The other steps depend on a
// position.
bool hand_reroute(const GoalMap *map, const Board *board, HandStep *step) {
    HandStep rerouted = *step;
    bool carries_one_tile = step->target_count == 1 && step->targets[0].tile != BLANK;
    rerouted.start = *board;
    if (!carries_one_tile && !drives_snake(step))
        return false;
    if (!keeps_locked_tiles(step, board) || stage_current(map, board) != step->stage)
        return false;
    if (!hand_step_route(&rerouted, HAND_STEP_MOVES_MAX))
        return false;
    *step = rerouted;
    return true;
}

bool hand_step_has_finished(const HandStep *step, int cell) {
    int tile = step->start.tiles[cell];
    return step->locked[cell] && !snake_has(&step->snake, tile) && tile != step->pair.first &&
           tile != step->pair.second;
}

bool hand_step_is_done(const HandStep *step, const Board *board) {
    return targets_are_met(step->targets, step->target_count, board) &&
           keeps_locked_tiles(step, board);
}

Board hand_step_board(const HandStep *step, int count) {
    assert(count <= step->move_count);
    Board board = step->start;
    for (int i = 0; i < count; i++)
        board_move(&board, step->moves[i]);
    return board;
}

Moves hand_step_moves(const HandStep *step, int first) {
    return (Moves){.steps = (uint8_t *)step->moves + first, .count = step->move_count - first};
}

// A lap starts in front of the head. The step ends before its last lap does, so that one is closed
// by the shortest way from the tail.
int hand_step_loop(const HandStep *step, int done, Moves *lap) {
    int at = max_int(done - step->snake.length + 1, 0);
    Board board = hand_step_board(step, at);
    while (at < step->move_count &&
           board_next_tile(&board, step->moves[at]) != step->snake.tiles[0]) {
        board_move(&board, step->moves[at]);
        at++;
    }
    if (!drives_snake(step) || at == step->move_count)
        return NO_CELL;
    int front = board.blank;
    do {
        moves_add(lap, step->moves[at]);
        board_move(&board, step->moves[at]);
        at++;
    } while (at < step->move_count && board.blank != front);
    Snake body = {.length = step->snake.length - 1};
    memcpy(body.tiles, step->snake.tiles + 1, (size_t)body.length * sizeof *body.tiles);
    snake_walk_round(&body, step->locked, front, &board, lap);
    return front;
}
