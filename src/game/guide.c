#include "fifteen/game/guide.h"

// How many of the step's moves lead to this board, or UNKNOWN.
static int place_on_path(const HandStep *step, const Board *board) {
    Board walked = step->start;
    for (int done = 0; done < step->move_count; done++) {
        if (board_equal(&walked, board))
            return done;
        board_move(&walked, step->moves[done]);
    }
    return UNKNOWN;
}

static bool stay_on_path(Guide *guide, const Board *board) {
    int done = place_on_path(&guide->step, board);
    if (done == UNKNOWN && guide->has_previous &&
        (done = place_on_path(&guide->previous, board)) != UNKNOWN) {
        guide->step = guide->previous;
        guide->began_at = guide->previous_began_at;
        guide->has_previous = false;
    }
    guide->done = max_int(done, 0);
    return done != UNKNOWN;
}

void guide_follow(Guide *guide, const GoalMap *map, const Board *board, int played) {
    bool is_done =
        guide->has_step && guide->step.move_count > 0 && hand_step_is_done(&guide->step, board);
    if (guide->has_step && !is_done &&
        (stay_on_path(guide, board) || hand_reroute(map, board, &guide->step)))
        return;
    guide->has_previous = is_done;
    guide->previous = guide->step;
    guide->previous_began_at = guide->began_at;
    guide->has_step = true;
    hand_next_step(map, board, is_done ? &guide->previous : NULL, &guide->step);
    guide->began_at = played;
    guide->done = 0;
}

Moves guide_path(const Guide *guide) {
    if (!guide->has_step)
        return (Moves){0};
    return (Moves){.steps = (uint8_t *)guide->step.moves + guide->done,
                   .count = guide->step.move_count - guide->done};
}

int guide_last_start(const Guide *guide, int played) {
    if (played > guide->began_at)
        return guide->began_at;
    return guide->has_previous && played > guide->previous_began_at ? guide->previous_began_at
                                                                    : max_int(played - 1, 0);
}
