#include "fifteen/game/aided_game.h"

#include "fifteen/game/guide_words.h"

#include <string.h>

enum { STEP_PACE = 350 }; // milliseconds

// A plan this short is quick to prove, so an unproven one is worth asking about again.
enum { EASY_PROOF_MOVES = 30 };

// Following costs a search for each stray move, so the guide starts only when it may be needed.
static void follow_with_guide(AidedGame *aided) {
    bool is_needed = aided->is_guide_on || aided->source == SOURCE_GUIDE;
    if (is_needed && aided->source != SOURCE_PLAN)
        guide_follow(&aided->guide, &aided->map, &aided->game.board, aided->game.played);
}

void aided_begin(AidedGame *aided, MoveSource source) {
    aided->map = goal_map_for(&aided->game.attempt.puzzle.goal);
    aided->source = source;
    aided->aid = AID_NONE;
    // Larger boards take many more moves, so they solve themselves faster.
    aided->pace = clamp_int(3600 / size_cells(aided->map.goal.size), 50, 300);
    aided_set_plan(aided, (Plan){0});
    aided_switch_guide(aided, aided->is_guide_on);
}

void aided_free(AidedGame *aided) {
    game_free(&aided->game);
    moves_free(&aided->plan.moves);
}

void aided_switch_guide(AidedGame *aided, bool on) {
    aided->is_guide_on = on;
    aided->map.has_short_snakes = !aided->knows_long_snakes;
    aided->guide = (Guide){0};
    follow_with_guide(aided);
}

void aided_set_plan(AidedGame *aided, Plan plan) {
    moves_free(&aided->plan.moves);
    aided->plan = plan;
}

static void follow_with_plan(AidedGame *aided, Direction move) {
    Plan *plan = &aided->plan;
    if (plan->moves.count == 0 || plan->moves.steps[0] != move) {
        aided_set_plan(aided, (Plan){0});
        return;
    }
    plan->moves.count--;
    memmove(plan->moves.steps, plan->moves.steps + 1, (size_t)plan->moves.count);
    plan->lower_bound--;
    if (plan->moves.count > plan->lower_bound && plan->moves.count <= EASY_PROOF_MOVES)
        plan->is_final = false;
}

// Brings the aids up to date with the game's latest event.
static Outcome follow_move(AidedGame *aided) {
    const Attempt *attempt = &aided->game.attempt;
    Remark remark_before = guide_remark(&aided->guide, aided->guidance);
    follow_with_plan(aided, attempt->events[attempt->count - 1].direction);
    follow_with_guide(aided);
    if (game_is_at_goal(&aided->game))
        aided->aid = AID_NONE;
    Remark remark = guide_remark(&aided->guide, aided->guidance);
    bool begins_step = aided->guide.done == 0 && aided_level(aided) != GUIDANCE_SILENT;
    bool has_news = begins_step || remark != remark_before || remark == REMARK_MOVED_FINISHED;
    return (Outcome){.moves = 1,
                     .is_won = game_is_won(&aided->game),
                     .has_guide_news = has_news && aided_step(aided)};
}

static Outcome slide(AidedGame *aided, Direction direction, int count, int64_t now) {
    Outcome outcome = NO_OUTCOME;
    while (outcome.moves < count && game_move(&aided->game, direction, now))
        outcome_add(&outcome, follow_move(aided));
    return outcome;
}

static Outcome undo_until(AidedGame *aided, int played, int64_t now) {
    Outcome outcome = NO_OUTCOME;
    while (aided->game.played > played && game_undo(&aided->game, now))
        outcome_add(&outcome, follow_move(aided));
    return outcome;
}

// Asking for a hint while one is shown plays it.
static Outcome begin_aid(AidedGame *aided, Aid aid, int64_t now) {
    bool plays_hint = aid == AID_HINT && aided->aid == AID_HINT;
    aided->hints_owed = plays_hint ? aided->hints_owed + 1 : 0;
    aided->aid = aid;
    aided->next_move_at = now;
    guide_note_help(&aided->guide);
    return NO_OUTCOME;
}

static Outcome change_guidance(AidedGame *aided, Action action) {
    aided->guidance = guide_change_level(&aided->guide, aided->guidance, action);
    return (Outcome){.has_guide_news = true, .notice = guide_level_words(aided->guidance)};
}

Outcome aided_act(AidedGame *aided, Action action, Notation arrows, int64_t now) {
    switch (action) {
    case ACTION_UNDO:
        return undo_until(aided, aided->game.played - 1, now);
    case ACTION_REDO:
        return game_redo(&aided->game, now) ? follow_move(aided) : NO_OUTCOME;
    case ACTION_TAKE_BACK:
        return undo_until(aided, guide_last_start(&aided->guide), now);
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        return change_guidance(aided, action);
    case ACTION_HINT:
        return begin_aid(aided, AID_HINT, now);
    case ACTION_WATCH_STEP:
        return begin_aid(aided, AID_STEP, now);
    case ACTION_AUTO_SOLVE:
        return begin_aid(aided, AID_AUTO, now);
    default:
        break;
    }
    if (action_arrow(action) == DIRECTIONS)
        return NO_OUTCOME;
    Direction direction = notation_turn(arrows, action_arrow(action));
    return slide(aided, direction, action_is(action, KIND_SLIDE) ? SIDE_MAX : 1, now);
}

Outcome aided_slide_to(AidedGame *aided, int cell, int64_t now) {
    Direction direction = UP;
    int count = board_line_to(&aided->game.board, cell, &direction);
    if (count > 0)
        aided->aid = AID_NONE;
    return slide(aided, direction, count, now);
}

static bool is_move_due(const AidedGame *aided, int64_t now) {
    if (aided->aid == AID_HINT)
        return aided->hints_owed > 0;
    return aided_plays_itself(aided) && now >= aided->next_move_at;
}

Outcome aided_play_due_move(AidedGame *aided, int64_t now) {
    Moves path = aided_path(aided);
    if (!is_move_due(aided, now) || path.count == 0)
        return NO_OUTCOME;
    aided->next_move_at = now + (aided->aid == AID_STEP ? STEP_PACE : aided->pace);
    if (aided->aid == AID_HINT)
        aided->hints_owed--;
    if (aided->aid == AID_STEP && path.count == 1)
        aided->aid = AID_NONE;
    return slide(aided, path.steps[0], 1, now);
}

void aided_interrupt(AidedGame *aided, Action action) {
    if (action != ACTION_HINT || aided->aid != AID_HINT)
        aided->aid = AID_NONE;
}

bool action_asks_for_aid(Action action) {
    return action == ACTION_HINT || action == ACTION_WATCH_STEP || action == ACTION_AUTO_SOLVE;
}

bool aided_plays_itself(const AidedGame *aided) {
    return aided->aid == AID_AUTO || aided->aid == AID_STEP;
}

bool aided_follows_guide(const AidedGame *aided) {
    if (aided->source == SOURCE_EITHER)
        return aided->is_guide_on && aided->aid != AID_AUTO;
    return aided->source == SOURCE_GUIDE;
}

bool aided_awaits_plan(const AidedGame *aided) {
    return aided->aid != AID_NONE && !aided_follows_guide(aided) && !aided->plan.is_ready;
}

int64_t aided_due(const AidedGame *aided) {
    return aided_plays_itself(aided) && !aided_awaits_plan(aided) ? aided->next_move_at : NEVER;
}

Moves aided_path(const AidedGame *aided) {
    return aided_follows_guide(aided) ? guide_path(&aided->guide) : aided->plan.moves;
}

bool aided_hint(const AidedGame *aided, Direction *move) {
    Moves path = aided_path(aided);
    if (aided->aid != AID_HINT || path.count == 0)
        return false;
    *move = path.steps[0];
    return true;
}

const HandStep *aided_step(const AidedGame *aided) {
    bool has_guide = aided->is_guide_on && aided->source != SOURCE_PLAN;
    return has_guide && !game_is_at_goal(&aided->game) ? &aided->guide.step : NULL;
}

Guidance aided_level(const AidedGame *aided) {
    return guide_level(&aided->guide, aided->guidance);
}
