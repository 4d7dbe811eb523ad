// What each action does in play.
#include "cost.h"
#include "recording.h"
#include "switching.h"

#include "fifteen/board/explain.h"

#include <assert.h>

static int count_hand_moves(const Puzzle *puzzle) {
    GoalMap map = goal_map_for(&puzzle->goal);
    Board board = puzzle->start;
    Moves moves = {0};
    hand_solve(&map, &board, &moves);
    int count = moves.count;
    moves_free(&moves);
    return count;
}

// Every move passes through here.
static Outcome follow_moves(Play *play, Outcome outcome) {
    recording_note_moves(play, outcome);
    play->has_moved |= outcome.moves > 0;
    if (!outcome.is_won)
        return outcome;
    const Puzzle *puzzle = &play->aided.game.attempt.puzzle;
    if (puzzle_has_next(puzzle))
        outcome_add(&outcome, switching_go_on_in_race(play));
    else if (puzzle->series.kind == SERIES_NONE && !settings_are_speed(&play->settings))
        play->hand_moves = count_hand_moves(puzzle);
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
    bool is_first_bump =
        action_arrow(action) != DIRECTIONS && outcome.moves == 0 && !play->has_moved;
    if (is_first_bump)
        outcome.notice =
            message("That way is a wall. The arrows move the %s: " KEY("arrows") " changes that.",
                    NOTATION_NAMES[arrows]);
    return follow_moves(play, outcome);
}

static Outcome scramble_small_board(Play *play) {
    Board goal = goal_standard((Size){3, 3});
    Contest contest = contest_of(&goal, SERIES_NONE, 0);
    return play_choose_contest(play, &contest);
}

static Outcome begin_aid(Play *play, Action action) {
    if (action == ACTION_WATCH_STEP)
        play_choose_guide(play, true);
    recording_mark_assisted(play);
    act_on_board(play, action);
    return play_update(play);
}

// The notice says how to come back to the value that was left.
static Outcome cycle_setting(Play *play, Setting setting, Action action) {
    const SettingInfo *info = &SETTING_INFO[setting];
    const char *key = ACTION_INFO[action].name;
    const char *old_name = info->values[play->settings.values[setting]];
    int value = cycle_int(play->settings.values[setting], 1, info->value_count);
    play_choose_setting(play, setting, value);
    Message way_back = info->value_count == 2
                           ? message(KEY("%s") " changes that back", key)
                           : message(KEY("%s") " twice more gives %s again", key, old_name);
    return (Outcome){.notice = message("%s: " STRONG("%s") ". %s.", info->label,
                                       info->values[value], way_back.text)};
}

static Outcome carry_out(Play *play, Action action) {
    const Game *game = &play->aided.game;
    Contest contest = puzzle_contest(&game->attempt.puzzle);
    switch (action) {
    case ACTION_RESTART:
        return switching_restart(play);
    case ACTION_SCRAMBLE:
        return play_choose_contest(play, &contest);
    case ACTION_SMALL_BOARD:
        return scramble_small_board(play);
    case ACTION_DAILY:
        return switching_begin_daily(play, &contest.goal);
    case ACTION_BRING_BACK:
        return switching_bring_back(play);
    case ACTION_TAKE_POSITION:
        return switching_begin(play, &game->board, &contest.goal, ORIGIN_BY_HAND);
    case ACTION_SLIDE_FREELY:
        return switching_begin(play, &contest.goal, &contest.goal, ORIGIN_FREE);
    case ACTION_DEPTH:
        return cycle_setting(play, SETTING_DEPTH, action);
    case ACTION_ARROWS:
        return cycle_setting(play, SETTING_ARROWS, action);
    case ACTION_INVARIANT:
        return cycle_setting(play, SETTING_INVARIANT, action);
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
    bool has_cost = recording_is_present(play, board) && cost_of(play, action);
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
