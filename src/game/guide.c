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

// Whether the board lies on the path of this step. Undoing into the step before goes back to that.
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

// The guide keeps to its step while the player is on the step's path. If the player has left the
// path, it looks for another way to the same aim. It chooses a new step only when the aim has been
// reached, or no longer makes sense because a finished tile has been moved.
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
    guide->step = hand_next_step(map, board, is_done ? &guide->previous : NULL);
    guide->began_at = played;
    guide->done = 0;
}

Moves guide_path(const Guide *guide) {
    return hand_step_moves(&guide->step, guide->done);
}

int guide_last_start(const Guide *guide, int played) {
    if (played > guide->began_at)
        return guide->began_at;
    return guide->has_previous && played > guide->previous_began_at ? guide->previous_began_at
                                                                    : max_int(played - 1, 0);
}
