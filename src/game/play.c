#include "fifteen/game/play.h"

#include "play_board.h"

#include "fifteen/base/markup.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/play_aids.h"
#include "fifteen/game/play_games.h"
#include "fifteen/game/play_history.h"

#include <assert.h>

static void slide(Play *play, Direction direction, int count) {
    while (count-- > 0 && play_move(play, direction))
        continue;
}

void play_slide_to(Play *play, int cell) {
    Direction direction = UP;
    int count = board_line_to(&play->save.game.board, cell, &direction);
    if (count == 0)
        return;
    play_interrupt(play);
    play->to_confirm = NO_ACTION;
    play->notice = NO_MESSAGE;
    slide(play, direction, count);
}

static void restart(Play *play) {
    if (play->save.game.moves.count == 0)
        return;
    play_give_up(play);
    game_restart(&play->save.game);
    play_reset(play);
}

static void take_position(Play *play) {
    Puzzle puzzle = puzzle_from(&play->save.game.board, &play_puzzle(play)->goal, ORIGIN_BY_HAND);
    game_restart(&play->save.game); // the sliding lives on as the puzzle, and need not be kept
    play_begin(play, &puzzle);
}

void play_set(Play *play, Setting setting, int value) {
    assert(value >= 0 && value < SETTING_INFO[setting].value_count);
    play->settings.values[setting] = play->save.pending.settings.values[setting] = value;
}

// A typed layout, a seed and the daily puzzle mean the same to everyone, so they lead to the
// standard goal unless another is named. Otherwise the last goal stays.
static Board opening_goal(const Play *play, const Opening *opening) {
    if (opening->goal)
        return *opening->goal;
    if (opening->layout || opening->seed || opening->daily)
        return goal_standard(opening->layout ? opening->layout->size
                                             : size_or_default(opening->size));
    const Board *last = &play_puzzle(play)->goal;
    return size_valid(opening->size) ? goal_resized(last, opening->size) : *last;
}

void play_open(Play *play, const Opening *opening) {
    Board goal = opening_goal(play, opening);
    if (opening->arrows)
        play_set(play, SETTING_ARROWS, (int)*opening->arrows);
    if (opening->mouse)
        play_set(play, SETTING_MOUSE, (int)*opening->mouse);
    game_mark_resumed(&play->save.game);
    play_reset(play);
    if (opening->layout) {
        Puzzle puzzle = puzzle_from(opening->layout, &goal, ORIGIN_TYPED);
        play_begin(play, &puzzle);
    } else if (opening->seed) {
        play_scramble(play, &goal, ORIGIN_SCRAMBLE, DEPTH_FULL, *opening->seed);
        play->scramble_moves.count = 0;
    } else if (opening->daily) {
        play_daily(play, &goal);
    } else if (!board_equal(&goal, &play_puzzle(play)->goal) || game_is_won(&play->save.game)) {
        play_freely(play, &goal);
    }
}

// Returns the name of the new value.
static const char *cycle_setting(Play *play, Setting setting) {
    int value = cycle_int(play->settings.values[setting], 1, SETTING_INFO[setting].value_count);
    play_set(play, setting, value);
    return SETTING_INFO[setting].values[value];
}

bool play_can(const Play *play, Action action) {
    const Game *game = &play->save.game;
    switch (action) {
    case ACTION_HINT:
    case ACTION_WATCH_STEP:
    case ACTION_AUTO_SOLVE:
        return !game_is_at_goal(game);
    case ACTION_TAKE_BACK:
        return play_is_guiding(play) && game->played > 0;
    case ACTION_TAKE_POSITION:
        return play_puzzle(play)->origin == ORIGIN_FREE && !game_is_at_goal(game);
    case ACTION_SLIDE_FREELY:
        return game_is_won(game);
    default:
        return true;
    }
}

// A stray key must not cost a timed solve. Replacing the game needs no second press, because that
// can be taken back. Quitting needs one only where its key lies beside those that move.
static bool needs_second_press(const Play *play, Action action) {
    const Game *game = &play->save.game;
    bool is_costly =
        action == ACTION_HINT || action == ACTION_GUIDE || action == ACTION_WATCH_STEP ||
        action == ACTION_AUTO_SOLVE || action == ACTION_RESTART ||
        (action == ACTION_QUIT && play->settings.values[SETTING_LETTERS] != LETTERS_HJKL);
    return is_costly && play->to_confirm != action && game->running &&
           standing_so_far(&game->attempt) == STANDING_COUNTED &&
           standing_is_at_stake(&game->attempt, game_time(game, play->now));
}

// Each of these three returns false for an action of another kind.

static bool change_game(Play *play, Action action) {
    Board goal = play_puzzle(play)->goal;
    if (action == ACTION_RESTART)
        restart(play);
    else if (action == ACTION_SCRAMBLE)
        play_scramble(play, &goal, ORIGIN_SCRAMBLE, (Depth)play->settings.values[SETTING_DEPTH],
                      random_seed(&play->random));
    else if (action == ACTION_DAILY)
        play_daily(play, &goal);
    else if (action == ACTION_BRING_BACK)
        play_bring_back(play);
    else if (action == ACTION_TAKE_POSITION)
        take_position(play);
    else if (action == ACTION_SLIDE_FREELY)
        play_freely(play, &goal);
    else
        return false;
    return true;
}

static bool change_setting(Play *play, Action action) {
    if (action == ACTION_DEPTH)
        play->notice = message("Scramble depth: " STRONG("%s") ". " KEY("scramble") " scrambles.",
                               cycle_setting(play, SETTING_DEPTH));
    else if (action == ACTION_ARROWS)
        play->notice =
            message("Arrows now move the " STRONG("%s") ".", cycle_setting(play, SETTING_ARROWS));
    else if (action == ACTION_INVARIANT)
        cycle_setting(play, SETTING_INVARIANT);
    else if (action == ACTION_GUIDE)
        play_switch_guide(play, !play->save.is_guide_on);
    else
        return false;
    return true;
}

static bool use_aid(Play *play, Action action) {
    if (action == ACTION_HINT)
        play_ask_hint(play);
    else if (action == ACTION_WATCH_STEP)
        play_begin_aid(play, AID_STEP);
    else if (action == ACTION_AUTO_SOLVE)
        play_begin_aid(play, AID_AUTO);
    else if (action == ACTION_TAKE_BACK)
        play_take_back(play);
    else
        return false;
    return true;
}

static void carry_out(Play *play, Action action) {
    if (action_arrow(action) != DIRECTIONS) {
        slide(play,
              notation_turn((Notation)play->settings.values[SETTING_ARROWS], action_arrow(action)),
              action_is(action, KIND_SLIDE) ? SIDE_MAX : 1);
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        if ((action == ACTION_UNDO ? game_undo : game_redo)(&play->save.game, play->now))
            play_follow_board(play);
    } else if (!change_game(play, action) && !change_setting(play, action) &&
               !use_aid(play, action)) {
        assert(action == ACTION_QUIT);
        play->is_quitting = true;
    }
}

void play_act(Play *play, Action action) {
    play->notice = NO_MESSAGE;
    if (!play_can(play, action))
        return;
    if (needs_second_press(play, action)) {
        play->to_confirm = action;
        play->notice =
            message("That would keep this solve out of the records. " KEY("%s") " again does it.",
                    ACTION_INFO[action].name);
        return;
    }
    play->to_confirm = NO_ACTION;
    if (action != ACTION_HINT || play->aid != AID_HINT)
        play_interrupt(play);
    carry_out(play, action);
}

void play_act_deliberately(Play *play, Action action) {
    play->to_confirm = action;
    play_act(play, action);
}

void play_hide(Play *play, bool is_hidden) {
    play->is_hidden = is_hidden;
    if (is_hidden) {
        play->holds_clock |= game_pause(&play->save.game, play->now);
    } else if (play->holds_clock) {
        game_unpause(&play->save.game, play->now);
        play->holds_clock = false;
    }
}

void play_skip_time(Play *play, int64_t later, bool was_hidden) {
    Game *game = &play->save.game;
    bool was_running = game_pause(game, play->now);
    play->now = later;
    if (was_running && !was_hidden)
        game_mark_resumed(game);
    if (was_running)
        game_unpause(game, later);
}
