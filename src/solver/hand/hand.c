// Chooses each step by looking at the mapped board, where the home of tile t is cell t - 1.
#include "fifteen/solver/hand.h"

#include "line_plan.h"

#include <string.h>

enum { CARRY_MOVES_MAX = 20 };

// Makes this the step, if there is a way to its targets.
static bool plan(HandStep *step, StepKind kind, const TileTarget *targets, int count) {
    step->kind = kind;
    step->target_count = count;
    memcpy(step->targets, targets, (size_t)count * sizeof *targets);
    return hand_step_route(step, HAND_STEP_MOVES_MAX);
}

// A long way is cut short at the last move of the tile that keeps the step easy to take in.
static void shorten_carry(HandStep *step) {
    Board board = step->start;
    int kept = 0;
    if (step->target_count != 1 || step->kind > STEP_JOIN)
        return;
    for (int i = 0; i < step->move_count && (i < CARRY_MOVES_MAX || kept == 0); i++) {
        if (board_next_tile(&board, step->moves[i]) == step->targets[0].tile) {
            kept = i + 1;
            step->targets[0].cell = board.blank;
        }
        board_move(&board, step->moves[i]);
    }
    step->kind = kept < step->move_count ? STEP_CARRY : step->kind;
    step->move_count = kept;
}

// A loop is one lap of the left square of the last 3x2 cells. A figure of eight is a lap of one
// square and then a lap of the other in the opposite direction.
static void plan_laps(HandStep *step, StepKind kind, Pair pair) {
    static const uint8_t LAPS[][8] = {{LEFT, UP, RIGHT, DOWN},
                                      {UP, RIGHT, DOWN, LEFT, UP, LEFT, DOWN, RIGHT},
                                      {RIGHT, UP, LEFT, DOWN, LEFT, UP, RIGHT, DOWN}};
    step->kind = kind;
    step->move_count = kind == STEP_LOOP ? 4 : 8;
    memcpy(step->moves, LAPS[kind - STEP_LOOP], sizeof *LAPS);
    Board end = hand_step_board(step, step->move_count);
    step->targets[0] = (TileTarget){pair.follower, board_find(&end, pair.follower)};
    step->targets[1] = (TileTarget){pair.leader, board_find(&end, pair.leader)};
    step->targets[2] = (TileTarget){BLANK, end.blank};
    step->target_count = 3;
}

static void plan_escape(HandStep *step, Pair pair) {
    Size size = step->start.size;
    TileTarget swapped[] = {{pair.follower, pair.leader - 1}, {BLANK, pair.mouth}};
    if (step->stage != stage_count(size) - 2 || size.width == 2) {
        plan(step, STEP_TAKE_AWAY, &(TileTarget){pair.follower, pair.away}, 1);
    } else if (targets_are_met(swapped, 2, &step->start)) {
        plan_laps(step, STEP_LOOP, pair);
    } else {
        step->locked[pair.follower - 1] = true;
        plan(step, STEP_OPEN_LOOP, swapped, 2);
    }
}

// A follower that has just been taken away is left there, or it could get stuck again.
static void plan_waiting(HandStep *step, Pair pair, bool is_follower_away) {
    TileTarget waiting = {pair.leader, pair.follower - 1};
    step->snake = (Snake){{pair.leader}, 1};
    step->locked[pair.away] = is_follower_away;
    if (plan(step, STEP_WAIT, &waiting, 1))
        return;
    step->locked[pair.away] = false;
    plan(step, STEP_WAIT, &waiting, 1);
}

// `previous` is the step that has just been done in this stage, or else one of kind STEP_KINDS.
static void plan_line(HandStep *step, const HandStep *previous, bool has_short_snakes) {
    Pair pair = line_pair(step);
    Snake begun = hand_step_begun(previous);
    int left = line_lock_finished(step);
    bool is_mid_laps = previous->kind == STEP_LOOP || previous->kind == STEP_EIGHT;
    bool starts_again =
        previous->kind == STEP_TAKE_AWAY && step->start.tiles[pair.follower - 1] != pair.leader;
    bool goes_tile_by_tile = has_short_snakes && left > 2;
    bool can_plan = !is_mid_laps && !starts_again && !goes_tile_by_tile;
    if (can_plan && (line_plan(step, &begun) || line_plan(step, &(Snake){0})))
        return;
    if (left > 2) {
        int tile = pair.follower - left + 1;
        plan(step, STEP_PLACE, &(TileTarget){tile, tile - 1}, 1);
        return;
    }
    step->pair = (Swap){pair.leader, pair.follower};
    if (is_mid_laps)
        plan_laps(step, previous->kind + 1, pair);
    else if (line_is_stuck(step))
        plan_escape(step, pair);
    else
        plan_waiting(step, pair, starts_again);
}

// With one of the three home and the blank in the corner, parity decides where the others are.
static void plan_last_three(HandStep *step) {
    Size size = step->start.size;
    int tile = stage_get(BY_ROWS, size, step->stage).tiles[0];
    if (!plan(step, STEP_LAST_THREE,
              (TileTarget[]){{tile, tile - 1}, {BLANK, size_cells(size) - 1}}, 2)) {
        step->kind = STEP_DEAD_END;
        step->target_count = 0;
    }
}

static void plan_blank_home(HandStep *step, const GoalMap *map) {
    Board end = step->start;
    Moves moves = {0};
    goal_map_walk_home(map, &end, &moves);
    hand_step_set_moves(step, &moves);
    step->kind = moves.count > 0 ? STEP_BLANK_HOME : STEP_SOLVED;
    step->targets[0] = (TileTarget){BLANK, map->blank_home};
    step->target_count = 1;
    moves_free(&moves);
}

// Turns a step for the mapped board into one for the real board.
static HandStep real_step(const GoalMap *map, const HandStep *mapped, const Board *board) {
    HandStep step = *mapped;
    step.chosen_on = *board;
    step.start = *board;
    for (int i = 0; i < step.target_count; i++)
        step.targets[i] = (TileTarget){map->labels[step.targets[i].tile],
                                       goal_map_cell(map, step.targets[i].cell)};
    for (int i = 0; i < step.snake.length; i++)
        step.snake.tiles[i] = map->labels[step.snake.tiles[i]];
    step.pair = (Swap){map->labels[step.pair.first], map->labels[step.pair.second]};
    for (int cell = 0; cell < size_cells(map->goal.size); cell++)
        step.locked[cell] = mapped->locked[goal_map_cell(map, cell)];
    for (int i = 0; i < step.move_count; i++)
        step.moves[i] = (uint8_t)goal_map_direction(map, step.moves[i]);
    return step;
}

// The step with the numbers of the mapped board in its snake and its pair. That and its kind are
// all that the planner needs of the step before.
static HandStep mapped_outline(const GoalMap *map, const HandStep *real) {
    int mapped[CELLS_MAX] = {BLANK};
    HandStep step = *real;
    for (int tile = 1; tile < size_cells(map->goal.size); tile++)
        mapped[map->labels[tile]] = tile;
    for (int i = 0; i < step.snake.length; i++)
        step.snake.tiles[i] = mapped[real->snake.tiles[i]];
    step.pair = (Swap){mapped[real->pair.first], mapped[real->pair.second]};
    return step;
}

HandStep hand_next_step(const GoalMap *map, const Board *board, const HandStep *previous) {
    HandStep step = {.stage = stage_current(map, board), .start = goal_map_board(map, board)};
    HandStep before = {.kind = STEP_KINDS};
    if (previous && previous->stage == step.stage && hand_step_is_done(previous, board))
        before = mapped_outline(map, previous);
    if (goal_map_is_arranged(map, &step.start)) {
        plan_blank_home(&step, map);
        return real_step(map, &step, board);
    }
    for (int tile = 1; tile < size_cells(board->size); tile++)
        step.locked[tile - 1] = stage_of_tile(BY_ROWS, board->size, tile) < step.stage;
    if (step.stage == stage_count(board->size) - 1)
        plan_last_three(&step);
    else
        plan_line(&step, &before, map->has_short_snakes);
    shorten_carry(&step);
    return real_step(map, &step, board);
}

HandStep hand_step_after(const GoalMap *map, const HandStep *step) {
    Board board = hand_step_board(step, step->move_count);
    return hand_next_step(map, &board, step);
}

void hand_solve(const GoalMap *map, Board *board, Moves *moves) {
    HandStep step = hand_next_step(map, board, NULL);
    for (; step.move_count > 0; step = hand_step_after(map, &step))
        for (int i = 0; i < step.move_count; i++)
            moves_add(moves, step.moves[i]);
    *board = step.start;
}
