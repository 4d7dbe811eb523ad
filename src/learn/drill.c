#include "fifteen/learn/drill.h"

#include "fifteen/board/goal.h"
#include "fifteen/board/stage.h"
#include "fifteen/solver/stages.h"

#include <assert.h>

// Shuffles the tiles of the drill's stage and all later ones. For a stuck case, the stage's own
// tiles stay at home, but for the last two, which are exchanged.
static Board shuffled_from_stage(Drill drill, Random *random) {
    Board board = goal_standard(drill.size);
    Stage stage = stage_get(drill.size, drill.stage);
    int loose[CELLS_MAX];
    int count = 0;
    for (int cell = 0; cell < size_cells(drill.size); cell++)
        if (cell == board.blank ||
            stage_of_tile(drill.size, cell + 1) >= drill.stage + drill.is_stuck)
            loose[count++] = cell;
    while (count-- > 1) // a Fisher-Yates shuffle
        board_swap(&board, loose[count], loose[random_below(random, count + 1)]);
    if (drill.is_stuck)
        swap_apply((Swap){stage.tiles[stage.count - 2], stage.tiles[stage.count - 1]}, &board);
    return board;
}

Board drill_position(Drill drill, Random *random) {
    assert(drill.stage + drill.is_stuck < stage_count(drill.size));
    Board goal = goal_standard(drill.size);
    Board board;
    do
        board = shuffled_from_stage(drill, random);
    while (!solvability_reachable(&board, &goal) || drill_is_done(drill, &board));
    return board;
}

bool drill_is_done(Drill drill, const Board *board) {
    Board goal = goal_standard(drill.size);
    GoalMap map = goal_map_for(&goal);
    return board_equal(board, &goal) || stage_current(&map, board) > drill.stage;
}

int drill_fewest_moves(Drill drill, const Board *board) {
    Board goal = goal_standard(drill.size);
    GoalMap map = goal_map_for(&goal);
    Board end = *board;
    Moves moves = {0};
    stages_finish(&map, drill.stage, &end, &moves);
    int count = moves.count;
    moves_free(&moves);
    return count;
}
