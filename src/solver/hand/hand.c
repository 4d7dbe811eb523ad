// Chooses each step by looking at the mapped board, where the home of tile t is cell t - 1.
#include "fifteen/solver/hand.h"

#include "tile_bfs.h"

#include <assert.h>
#include <string.h>

enum { CARRY_MOVES_MAX = 20, TURN_IN_MOVES = 3 };

// The last two tiles of a row, or the two of a column, go in together like a snake of two. The
// leader waits in the follower's home, and the follower lines up behind it:
//
//     1 2 . 3        13  9  .  .
//     . . . 4         .  .  .  .
typedef struct {
    int leader;
    int follower;
    int behind; // the cell where the follower lines up
    int mouth;  // the only other way into the leader's home
    int away;   // two cells out from the leader's home
} Pair;

// A step being worked out, on the mapped board.
typedef struct {
    Board board;
    HandStep step;
    Moves moves;
} Planner;

static Pair pair_of(Size size, const Stage *stage) {
    bool is_row = stage->kind == STAGE_ROW;
    int leader = stage->tiles[is_row ? stage->count - 2 : 1];
    int follower = stage->tiles[is_row ? stage->count - 1 : 0];
    int outward = is_row ? size.width : 1;
    return (Pair){leader, follower, follower - 1 + outward, leader - 1 + outward,
                  leader - 1 + 2 * outward};
}

static TileTarget home_of(int tile) {
    return (TileTarget){tile, tile - 1};
}

static bool is_at(const Board *board, TileTarget target) {
    return board->tiles[target.cell] == target.tile;
}

static BfsTask task_for(const TileTarget *targets, int count) {
    BfsTask task = {.blank = NO_CELL};
    for (int i = 0; i < count; i++)
        if (targets[i].tile == BLANK)
            task.blank = targets[i].cell;
        else
            task.targets[task.count++] = targets[i];
    return task;
}

// Makes this the step, if there is a way to its targets.
static bool plan(Planner *planner, StepKind kind, const TileTarget *targets, int count,
                 int moves_max) {
    BfsTask task = task_for(targets, count);
    task.moves_max = moves_max;
    Board board = planner->board;
    planner->step.kind = kind;
    planner->step.target_count = count;
    memcpy(planner->step.targets, targets, (size_t)count * sizeof *targets);
    return tile_bfs(&board, planner->step.locked, &task, &planner->moves);
}

// A long way is cut short at the last move of the tile that keeps the step easy to take in.
static bool plan_carry(Planner *planner, StepKind kind, TileTarget target) {
    if (!plan(planner, kind, &target, 1, 0))
        return false;
    Board board = planner->board;
    int kept = 0;
    for (int i = 0; i < planner->moves.count && (i < CARRY_MOVES_MAX || kept == 0); i++) {
        if (board_next_tile(&board, planner->moves.steps[i]) == target.tile) {
            kept = i + 1;
            planner->step.targets[0].cell = board.blank;
        }
        board_move(&board, planner->moves.steps[i]);
    }
    planner->step.kind = kept < planner->moves.count ? STEP_CARRY : kind;
    planner->moves.count = kept;
    return true;
}

// A loop is one lap of the left square of the last 3x2 cells. A figure of eight is a lap of one
// square and then a lap of the other in the opposite direction.
static void plan_laps(Planner *planner, StepKind kind, Pair pair) {
    static const Direction LAPS[][8] = {{LEFT, UP, RIGHT, DOWN},
                                        {UP, RIGHT, DOWN, LEFT, UP, LEFT, DOWN, RIGHT},
                                        {RIGHT, UP, LEFT, DOWN, LEFT, UP, RIGHT, DOWN}};
    Board end = planner->board;
    for (int i = 0; i < (kind == STEP_LOOP ? 4 : 8); i++) {
        board_move(&end, LAPS[kind - STEP_LOOP][i]);
        moves_add(&planner->moves, LAPS[kind - STEP_LOOP][i]);
    }
    HandStep *step = &planner->step;
    step->kind = kind;
    step->targets[0] = (TileTarget){pair.follower, board_find(&end, pair.follower)};
    step->targets[1] = (TileTarget){pair.leader, board_find(&end, pair.leader)};
    step->targets[2] = (TileTarget){BLANK, end.blank};
    step->target_count = 3;
}

// With the leader parked, its home is a dead end. The follower is stuck if it is in there, or if
// the blank is in there and can only get out by pulling the follower in.
static bool is_stuck(const Board *board, Pair pair) {
    int at = board_find(board, pair.follower);
    return at == pair.leader - 1 || (at == pair.mouth && board->blank == pair.leader - 1);
}

static void plan_escape(Planner *planner, Pair pair, bool is_last_column) {
    TileTarget swapped[] = {{pair.follower, pair.leader - 1}, {BLANK, pair.mouth}};
    if (!is_last_column) {
        plan(planner, STEP_TAKE_AWAY, &(TileTarget){pair.follower, pair.away}, 1, 0);
    } else if (is_at(&planner->board, swapped[0]) && is_at(&planner->board, swapped[1])) {
        plan_laps(planner, STEP_LOOP, pair);
    } else {
        planner->step.locked[pair.follower - 1] = true;
        plan(planner, STEP_OPEN_LOOP, swapped, 2, 0);
    }
}

// A follower that has just been taken away is left there, or it could get stuck again.
static void plan_parking(Planner *planner, Pair pair, bool is_follower_away) {
    TileTarget parked = {pair.leader, pair.follower - 1};
    planner->step.locked[pair.away] = is_follower_away;
    if (plan_carry(planner, STEP_PARK, parked))
        return;
    planner->step.locked[pair.away] = false;
    plan_carry(planner, STEP_PARK, parked);
}

static void plan_pair(Planner *planner, Pair pair, StepKind previous) {
    const Board *board = &planner->board;
    HandStep *step = &planner->step;
    TileTarget homes[] = {home_of(pair.leader), home_of(pair.follower)};
    TileTarget lined_up = {pair.follower, pair.behind};
    step->pair = (Swap){pair.leader, pair.follower};
    if (previous == STEP_LOOP || previous == STEP_EIGHT) {
        plan_laps(planner, previous + 1, pair);
    } else if (plan(planner, STEP_TURN_IN, homes, 2, TURN_IN_MOVES)) {
        return;
    } else if (board->tiles[pair.follower - 1] != pair.leader) {
        plan_parking(planner, pair, previous == STEP_TAKE_AWAY);
    } else if (is_at(board, lined_up)) {
        plan(planner, STEP_TURN_IN, homes, 2, 0);
    } else if (is_stuck(board, pair)) {
        bool is_last_column = step->stage == stage_count(board->size) - 2 && board->size.width > 2;
        plan_escape(planner, pair, is_last_column);
    } else {
        step->locked[pair.follower - 1] = true;
        plan_carry(planner, STEP_LINE_UP, lined_up);
    }
}

// With one of the three home and the blank in the corner, parity decides where the others are.
static void plan_last_three(Planner *planner, const Stage *stage) {
    Board end = planner->board;
    TileTarget targets[] = {home_of(stage->tiles[0]), {BLANK, size_cells(end.size) - 1}};
    plan(planner, STEP_LAST_THREE, targets, 2, 0);
    if (planner->moves.count == 0) {
        planner->step.kind = STEP_DEAD_END;
        planner->step.target_count = 0;
    }
}

static void plan_stage(Planner *planner, StepKind previous) {
    Size size = planner->board.size;
    Stage stage = stage_get(size, planner->step.stage);
    for (int tile = 1; tile < size_cells(size); tile++)
        planner->step.locked[tile - 1] = stage_of_tile(size, tile) < planner->step.stage;
    if (stage.kind == STAGE_LAST) {
        plan_last_three(planner, &stage);
        return;
    }
    for (int i = 0; i < stage.count - 2; i++) {
        if (!is_at(&planner->board, home_of(stage.tiles[i]))) {
            plan_carry(planner, STEP_PLACE, home_of(stage.tiles[i]));
            return;
        }
        planner->step.locked[stage.tiles[i] - 1] = true;
    }
    plan_pair(planner, pair_of(size, &stage), previous);
}

static void plan_blank_home(Planner *planner, const GoalMap *map) {
    Board end = planner->board;
    goal_map_walk_home(map, &end, &planner->moves);
    planner->step.kind = planner->moves.count > 0 ? STEP_BLANK_HOME : STEP_SOLVED;
    planner->step.targets[0] = (TileTarget){BLANK, map->blank_home};
    planner->step.target_count = 1;
}

static HandStep real_step(const GoalMap *map, const Planner *planner) {
    HandStep step = planner->step;
    for (int i = 0; i < step.target_count; i++)
        step.targets[i] = (TileTarget){map->labels[step.targets[i].tile],
                                       goal_map_cell(map, step.targets[i].cell)};
    step.pair = (Swap){map->labels[step.pair.first], map->labels[step.pair.second]};
    for (int cell = 0; cell < size_cells(map->goal.size); cell++)
        step.locked[cell] = planner->step.locked[goal_map_cell(map, cell)];
    assert(planner->moves.count <= HAND_STEP_MOVES_MAX);
    for (; step.move_count < planner->moves.count; step.move_count++)
        step.moves[step.move_count] =
            (uint8_t)goal_map_direction(map, planner->moves.steps[step.move_count]);
    return step;
}

HandStep hand_next_step(const GoalMap *map, const Board *board, const HandStep *previous) {
    Planner planner = {
        .board = goal_map_board(map, board),
        .step = {.stage = stage_current(map, board), .chosen_on = *board, .start = *board}};
    bool follows_on =
        previous && previous->stage == planner.step.stage && hand_step_is_done(previous, board);
    if (goal_map_is_arranged(map, &planner.board))
        plan_blank_home(&planner, map);
    else
        plan_stage(&planner, follows_on ? previous->kind : STEP_KINDS);
    HandStep step = real_step(map, &planner);
    moves_free(&planner.moves);
    return step;
}

static bool keeps_locked_tiles(const HandStep *step, const Board *board) {
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (step->locked[cell] && board->tiles[cell] != step->start.tiles[cell])
            return false;
    return true;
}

// Only carrying one tile is the same task from any board. The other steps depend on a position.
bool hand_reroute(const GoalMap *map, const Board *board, HandStep *step) {
    bool carries_one_tile = step->target_count == 1 && step->targets[0].tile != BLANK;
    if (!carries_one_tile || !keeps_locked_tiles(step, board) ||
        stage_current(map, board) != step->stage)
        return false;
    BfsTask task = task_for(step->targets, 1);
    task.moves_max = HAND_STEP_MOVES_MAX;
    Board end = *board;
    Moves moves = {0};
    bool is_found = tile_bfs(&end, step->locked, &task, &moves) && moves.count > 0;
    if (is_found) {
        step->start = *board;
        step->move_count = moves.count;
        memcpy(step->moves, moves.steps, (size_t)moves.count);
    }
    moves_free(&moves);
    return is_found;
}

bool hand_step_is_done(const HandStep *step, const Board *board) {
    for (int i = 0; i < step->target_count; i++)
        if (!is_at(board, step->targets[i]))
            return false;
    return keeps_locked_tiles(step, board);
}

Board hand_step_board(const HandStep *step, int count) {
    assert(count <= step->move_count);
    Board board = step->start;
    for (int i = 0; i < count; i++)
        board_move(&board, step->moves[i]);
    return board;
}

HandStep hand_step_after(const GoalMap *map, const HandStep *step) {
    Board board = hand_step_board(step, step->move_count);
    return hand_next_step(map, &board, step);
}

Moves hand_step_moves(const HandStep *step, int first) {
    return (Moves){.steps = (uint8_t *)step->moves + first, .count = step->move_count - first};
}

void hand_solve(const GoalMap *map, Board *board, Moves *moves) {
    HandStep step = hand_next_step(map, board, NULL);
    for (; step.move_count > 0; step = hand_step_after(map, &step))
        for (int i = 0; i < step.move_count; i++)
            moves_add(moves, step.moves[i]);
    *board = step.start;
}
