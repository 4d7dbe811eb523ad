#include "fifteen/game/guide.h"

int guide_place_on_path(const HandStep *step, const Board *board) {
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
    int done = guide_place_on_path(&guide->step, board);
    bool is_in_previous =
        guide->has_previous && guide_place_on_path(&guide->previous, board) != UNKNOWN;
    if (done == UNKNOWN && is_in_previous) {
        done = guide_place_on_path(&guide->previous, board);
        guide->step = guide->previous;
        guide->began_at = guide->previous_began_at;
        guide->has_previous = false;
    }
    guide->done = max_int(done, 0);
    return done != UNKNOWN;
}

// The guide keeps to its step while the player is on the step's path. If the player has left the
// path, it looks for another way to the same aim. It chooses a new step only when the aim has been
// reached, or no longer makes sense because a tile that was to stay has been moved.
static void follow_steps(Guide *guide, const GoalMap *map, const Board *board) {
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
    guide->began_at = guide->played;
    guide->done = 0;
    guide->is_asked &= !is_done;
}

// A tile that the step counts as finished, and that is not in its place on this board; or BLANK.
static int moved_tile(const HandStep *step, const Board *board) {
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (hand_step_has_finished(step, cell) && board->tiles[cell] != step->start.tiles[cell])
            return step->start.tiles[cell];
    return BLANK;
}

// Undoing moves is never a slip.
static void watch_finished_work(Guide *guide, const Board *board) {
    guide->moved_tile =
        guide->played > guide->intact_at ? moved_tile(&guide->intact, board) : BLANK;
    if (guide->moved_tile == BLANK) {
        guide->intact = guide->step;
        guide->intact_at = guide->played;
    }
    guide->stage.has_faltered |= guide->moved_tile != BLANK;
}

static StageEffort begin_stage(const Guide *guide, const GoalMap *map) {
    StageEffort stage = {.index = guide->step.stage, .began_at = guide->played};
    for (HandStep step = guide->step; step.stage == stage.index && step.move_count > 0;
         step = hand_step_after(map, &step))
        stage.moves_guide_would_take += step.move_count;
    return stage;
}

// A player may go their own way, so only the count of moves is judged. Half as many again as the
// guide's is good, and twice as many is straying. A few moves more are allowed for short stages.
enum { SPARE_MOVES = 6 };

static bool has_strayed(const Guide *guide) {
    return guide->played - guide->stage.began_at >
           2 * guide->stage.moves_guide_would_take + SPARE_MOVES;
}

static void judge_stage(Guide *guide) {
    const StageEffort *stage = &guide->stage;
    bool is_good = !stage->has_faltered && guide->played - stage->began_at <=
                                               3 * stage->moves_guide_would_take / 2 + SPARE_MOVES;
    guide->good_stages = is_good ? guide->good_stages + 1 : 0;
}

void guide_follow(Guide *guide, const GoalMap *map, const Board *board, int played) {
    bool starts_afresh = !guide->has_step || played < guide->stage.began_at;
    guide->played = played;
    follow_steps(guide, map, board);
    watch_finished_work(guide, board);
    bool has_finished_stage = !starts_afresh && guide->step.stage > guide->stage.index;
    if (has_finished_stage)
        judge_stage(guide);
    if (starts_afresh || has_finished_stage)
        guide->stage = begin_stage(guide, map);
}

void guide_note_help(Guide *guide) {
    guide->is_asked = true;
    guide->stage.has_faltered = true;
}

Guidance guide_change_level(Guide *guide, Guidance chosen, Action action) {
    guide->good_stages = 0;
    guide->is_asked = false;
    return (Guidance)clamp_int((int)chosen + (action == ACTION_LESS_HELP ? 1 : -1), GUIDANCE_KEYS,
                               GUIDANCE_SILENT);
}

Guidance guide_level(const Guide *guide, Guidance chosen) {
    bool is_in_trouble = guide->moved_tile != BLANK || has_strayed(guide);
    bool speaks_up = guide->is_asked || is_in_trouble || guide->step.kind == STEP_DEAD_END;
    return chosen == GUIDANCE_SILENT && speaks_up ? GUIDANCE_AIM : chosen;
}

Moves guide_path(const Guide *guide) {
    return hand_step_moves(&guide->step, guide->done);
}

int guide_last_start(const Guide *guide) {
    if (guide->moved_tile != BLANK)
        return guide->intact_at;
    if (guide->played > guide->began_at)
        return guide->began_at;
    return guide->has_previous && guide->played > guide->previous_began_at
               ? guide->previous_began_at
               : max_int(guide->played - 1, 0);
}

// Copying keys takes no skill, so one good stage is enough to move on from that.
Remark guide_remark(const Guide *guide, Guidance chosen) {
    if (guide->moved_tile != BLANK)
        return REMARK_MOVED_FINISHED;
    if (chosen != GUIDANCE_KEYS && has_strayed(guide))
        return REMARK_NEEDS_MORE;
    bool is_first_step = guide->began_at <= guide->stage.began_at;
    bool is_doing_well = guide->good_stages >= (chosen == GUIDANCE_KEYS ? 1 : 2);
    if (chosen != GUIDANCE_SILENT && is_first_step && is_doing_well)
        return REMARK_NEEDS_LESS;
    return REMARK_NONE;
}
