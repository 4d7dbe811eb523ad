#include "fifteen/learn/drill.h"

#include "fifteen/board/goal.h"
#include "fifteen/solver/hand.h"
#include "fifteen/solver/stages.h"

#include <assert.h>
#include <string.h>

// Shuffles the tiles of the drill's stage and all later ones. For a stuck case, the stage's own
// tiles stay at home, but for the last two, which are exchanged.
static Board shuffled_from_stage(Drill drill, Random *random) {
    Board board = goal_standard(drill.size);
    Stage stage = stage_get(drill.order, drill.size, drill.stage);
    int loose[CELLS_MAX];
    int count = 0;
    bool is_stuck = drill.kind == DRILL_STUCK;
    for (int cell = 0; cell < size_cells(drill.size); cell++)
        if (cell == board.blank ||
            stage_of_tile(drill.order, drill.size, cell + 1) >= drill.stage + is_stuck)
            loose[count++] = cell;
    for (int last = count - 1; last > 0; last--) // This is a Fisher-Yates shuffle.
        board_swap(&board, loose[last], loose[random_below(random, last + 1)]);
    if (is_stuck)
        swap_apply((Swap){stage.tiles[stage.count - 2], stage.tiles[stage.count - 1]}, &board);
    return board;
}

static Board position(Drill drill, const GoalMap *map, Random *random) {
    assert(drill.stage + (drill.kind == DRILL_STUCK) < stage_count(drill.size));
    Board board;
    do
        board = shuffled_from_stage(drill, random);
    while (!solvability_reachable(&board, &map->goal) || board_equal(&board, &map->goal) ||
           stage_current(map, &board) != drill.stage);
    return board;
}

static void add_tile(uint8_t *tiles, int tile) {
    tiles[strlen((const char *)tiles)] = (uint8_t)tile;
}

static GoalMap map_for(Drill drill) {
    Board goal = goal_standard(drill.size);
    return goal_map_in_order(&goal, drill.order);
}

void drill_find_way(Drill drill, const Board *board, Moves *way) {
    GoalMap map = map_for(drill);
    Board end = *board;
    way->count = 0;
    for (int stage = 0; stage <= drill.stage; stage++)
        stages_finish(&map, stage, &end, way);
}

static Exercise stage_exercise(Drill drill, const GoalMap *map, Random *random) {
    Exercise exercise = {.start = position(drill, map, random), .task = TASK_HOME};
    for (int tile = 1; tile < size_cells(drill.size); tile++) {
        if (stage_of_tile(drill.order, drill.size, tile) <= drill.stage)
            add_tile(exercise.home, tile);
        if (stage_of_tile(drill.order, drill.size, tile) == drill.stage)
            add_tile(exercise.lit, tile);
    }
    drill_find_way(drill, &exercise.start, &exercise.demo);
    return exercise;
}

static bool is_worth_drilling(Drill drill, const HandStep *step) {
    enum { MOVES_MIN = 7 };
    bool is_whole = snake_joined(&step->snake, &step->start) == step->snake.length;
    if (step->move_count < MOVES_MIN || !is_whole)
        return false;
    if (drill.kind == DRILL_JOIN)
        return step->kind == STEP_JOIN && step->snake.length >= 2;
    return step->kind == STEP_DRIVE && step->snake.length >= 3;
}

// Follows the hand method on random boards until it comes to a step of the kind.
static Exercise step_exercise(Drill drill, const GoalMap *map, Random *random) {
    HandStep step = {.stage = UNKNOWN};
    do {
        Board board = step.stage == drill.stage ? hand_step_board(&step, step.move_count)
                                                : position(drill, map, random);
        step = hand_next_step(map, &board, NULL);
    } while (step.stage != drill.stage || !is_worth_drilling(drill, &step));
    Exercise exercise = {.start = step.start,
                         .task = drill.kind == DRILL_JOIN ? TASK_SNAKE : TASK_HOME};
    Moves moves = hand_step_moves(&step, 0);
    moves_append(&exercise.demo, &moves);
    int head = step.snake.tiles[0];
    int after_tail = head + step.snake.length;
    int first_loose = drill.kind == DRILL_JOIN ? head : after_tail;
    int last_lit = drill.kind == DRILL_JOIN ? after_tail : after_tail - 1;
    for (int tile = 1; tile < first_loose; tile++)
        add_tile(exercise.home, tile);
    for (int tile = head; tile <= last_lit; tile++)
        add_tile(exercise.lit, tile);
    return exercise;
}

Exercise drill_exercise(Drill drill, Random *random) {
    GoalMap map = map_for(drill);
    if (drill.kind == DRILL_JOIN || drill.kind == DRILL_DRIVE)
        return step_exercise(drill, &map, random);
    return stage_exercise(drill, &map, random);
}

bool drill_is_shortest(Drill drill) {
    return drill.kind <= DRILL_STUCK && stages_is_shortest(drill.order, drill.size, drill.stage);
}
