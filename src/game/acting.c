// What each action does in play, and which must be asked for twice.
#include "cost.h"
#include "recording.h"
#include "switching.h"

#include "fifteen/board/explain.h"

#include <assert.h>

// Every move passes through here.
static Outcome follow_moves(Play *play, Outcome outcome) {
    recording_note_moves(play, outcome);
    if (outcome.is_won && puzzle_has_next(&play->aided.game.attempt.puzzle))
        outcome_add(&outcome, switching_go_on_in_race(play));
    return outcome;
}

Outcome play_slide_to(Play *play, int cell) {
    Outcome outcome = aided_slide_to(&play->aided, cell, play->moment.awake);
    if (outcome.moves > 0)
        play->questioned = NO_ACTION;
    return follow_moves(play, outcome);
}

static Outcome play_due_moves(Play *play) {
    Outcome outcome = NO_OUTCOME;
    for (;;) {
        Outcome move = aided_play_due_move(&play->aided, play->moment.awake);
        if (move.moves == 0)
            return outcome;
        outcome_add(&outcome, follow_moves(play, move));
    }
}

Outcome play_update(Play *play) {
    AidedGame *aided = &play->aided;
    if (play->is_hidden)
        return NO_OUTCOME;
    bool had_lacked_memory = play->planner.lacked_memory;
    planner_consult(&play->planner, aided);
    Outcome outcome = play_due_moves(play);
    if (aided->aid != AID_NONE && aided_follows_guide(aided) && aided_path(aided).count == 0) {
        aided->aid = AID_NONE;
        outcome_say(&outcome, explain_dead_end(stage_dead_end(&aided->map)));
    }
    planner_consult(&play->planner, aided); // The question may have changed with the board.
    if (play->planner.lacked_memory && !had_lacked_memory)
        outcome_say(&outcome, message("There is no memory for the solver's tables, so its "
                                      "solutions may be longer."));
    return outcome;
}

int64_t play_due(const Play *play) {
    int64_t due = aided_due(&play->aided);
    return due > play->moment.awake && !play->is_hidden ? due : NEVER;
}

Outcome play_hurry(Play *play) {
    Outcome outcome = play_update(play);
    while (play_due(play) != NEVER) {
        play->aided.next_move_at = play->moment.awake;
        outcome_add(&outcome, play_update(play));
    }
    return outcome;
}

static Outcome act_on_board(Play *play, Action action) {
    Notation arrows = settings_arrows(&play->settings);
    Outcome outcome = aided_act(&play->aided, action, arrows, play->moment.awake);
    play_choose_setting(play, SETTING_GUIDANCE, (int)play->aided.guidance);
    return follow_moves(play, outcome);
}

static Outcome begin_aid(Play *play, Action action) {
    if (action == ACTION_WATCH_STEP)
        play_choose_guide(play, true);
    recording_mark_assisted(play);
    act_on_board(play, action);
    return play_update(play);
}

static Outcome cycle_setting(Play *play, Setting setting) {
    int value = cycle_int(play->settings.values[setting], 1, SETTING_INFO[setting].value_count);
    const char *name = SETTING_INFO[setting].values[value];
    play_choose_setting(play, setting, value);
    Outcome outcome = NO_OUTCOME;
    if (setting == SETTING_DEPTH)
        outcome.notice =
            message("Scramble depth: " STRONG("%s") ". " KEY("depth") " changes it again, and " KEY(
                        "scramble") " scrambles.",
                    name);
    else if (setting == SETTING_ARROWS)
        outcome.notice = message(
            "Arrows now move the " STRONG("%s") ". " KEY("arrows") " changes that back.", name);
    else
        outcome.notice =
            message("The invariant is %s. " KEY("invariant") " changes that back.", name);
    return outcome;
}

static Outcome carry_out(Play *play, Action action) {
    const Game *game = &play->aided.game;
    Contest contest = puzzle_contest(&game->attempt.puzzle);
    switch (action) {
    case ACTION_RESTART:
        return switching_restart(play);
    case ACTION_SCRAMBLE:
        return play_choose_contest(play, &contest);
    case ACTION_DAILY:
        return switching_begin_daily(play, &contest.goal);
    case ACTION_BRING_BACK:
        return switching_bring_back(play);
    case ACTION_TAKE_POSITION:
        return switching_begin(play, &game->board, &contest.goal, ORIGIN_BY_HAND);
    case ACTION_SLIDE_FREELY:
        return switching_begin(play, &contest.goal, &contest.goal, ORIGIN_FREE);
    case ACTION_DEPTH:
        return cycle_setting(play, SETTING_DEPTH);
    case ACTION_ARROWS:
        return cycle_setting(play, SETTING_ARROWS);
    case ACTION_INVARIANT:
        return cycle_setting(play, SETTING_INVARIANT);
    case ACTION_GUIDE:
        return play_choose_guide(play, !play->aided.is_guide_on);
    case ACTION_QUIT:
        return (Outcome){.quits = true};
    default:
        return action_asks_for_aid(action) ? begin_aid(play, action) : act_on_board(play, action);
    }
}

bool play_can(const Play *play, Action action) {
    const Game *game = &play->aided.game;
    switch (action) {
    case ACTION_TAKE_BACK:
        return aided_step(&play->aided) && game->played > 0;
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        return play->aided.is_guide_on;
    case ACTION_TAKE_POSITION:
        return !game_is_puzzle(game) && !game_is_at_goal(game);
    case ACTION_SLIDE_FREELY:
        return game_is_won(game);
    default:
        return !action_asks_for_aid(action) || !game_is_at_goal(game);
    }
}

bool play_asks_first(Play *play, Action action, const Board *board) {
    bool has_cost = recording_is_present(play, board) &&
                    cost_of(&play->aided.game, recording_standing(play), action);
    bool asks = has_cost && play->questioned != action;
    play->questioned = asks ? action : NO_ACTION;
    return asks;
}

bool play_interrupt(Play *play, Action action) {
    bool stops_moves = aided_plays_itself(&play->aided);
    if (action != play->questioned)
        play->questioned = NO_ACTION;
    aided_interrupt(&play->aided, action);
    return stops_moves && action != ACTION_QUIT && action != ACTION_SCRAMBLE;
}

Outcome play_act_deliberately(Play *play, Action action) {
    assert(action_is_for_play(action));
    play->questioned = NO_ACTION;
    if (!play_can(play, action))
        return NO_OUTCOME;
    aided_interrupt(&play->aided, action);
    return carry_out(play, action);
}

Outcome play_act(Play *play, Action action) {
    if (play_can(play, action) && play_asks_first(play, action, &play->aided.game.board))
        return NO_OUTCOME;
    return play_act_deliberately(play, action);
}
