#include "fifteen/game/play.h"

#include "journal.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <assert.h>
#include <stdlib.h>

enum { SLIP_TIME = 10000 }; // milliseconds in which replacing a game can be taken back

// A timed game that has just been replaced, perhaps by a slip of the finger.
typedef struct {
    bool is_open;
    int index; // on the shelf
    int64_t at;
    bool was_paused;
    uint64_t dnf; // the id of its entry, or 0
} Slip;

struct Play {
    Save save;
    Settings settings;
    Aids aids;
    Journal journal;
    Random random; // for the seeds of scrambles
    int64_t now;
    Moves scramble_moves;
    uint64_t win; // the id of the present game's entry, or 0
    Slip slip;
    Action to_confirm;      // by being asked for again
    const char *cost;       // of that action
    bool is_guide_for_next; // it was switched on between games
    bool is_hidden;
    bool holds_clock; // it was running when the board was hidden
    int games_begun;
    Message notice;
    bool is_quitting;
};

Play *play_new(Save save, Settings settings, Worker *worker, uint64_t seed) {
    Play *play = memory_allocate(1, sizeof *play);
    *play = (Play){.save = save,
                   .settings = settings,
                   .aids.worker = worker,
                   .journal = {.pending = &play->save.pending.entries, .random = {~seed}},
                   .random = {seed}};
    return play;
}

void play_free(Play *play) {
    aids_free(&play->aids);
    free(play->journal.undos);
    moves_free(&play->scramble_moves);
    save_free(&play->save);
    free(play);
}

void play_set_time(Play *play, int64_t now, int64_t date) {
    play->now = now;
    play->journal.date = date;
}

void play_set_records(Play *play, const Records *records) {
    play->journal.records = records;
}

// Giving up, and being helped.

// Records a DNF, if the attempt has got far enough for that. Returns its id, or 0.
static uint64_t give_up(Play *play) {
    Game *game = &play->save.game;
    if (game_is_won(game) || !standing_is_at_stake(&game->attempt, game_time(game, play->now)))
        return 0;
    game->attempt.marks[MARK_GIVEN_UP] = true;
    return journal_add_game(&play->journal, ENTRY_DNF, game, play->now, play->aids.par);
}

static void mark_assisted(Play *play) {
    Attempt *attempt = &play->save.game.attempt;
    if (attempt->marks[MARK_ASSISTED] || game_is_won(&play->save.game))
        return;
    give_up(play);
    attempt->marks[MARK_ASSISTED] = true;
    journal_add_seen(&play->journal, &attempt->puzzle, true);
}

static bool is_of_present_game(const Play *play, const Board *board) {
    return board_equal(board, play_board(play)) ||
           board_equal(board, &play->save.game.attempt.puzzle.start);
}

void play_note_help(Play *play, const Board *board, const Board *goal) {
    Puzzle puzzle = puzzle_from(board, goal, ORIGIN_TYPED);
    if (is_of_present_game(play, board))
        mark_assisted(play);
    journal_add_seen(&play->journal, &puzzle, true);
}

void play_note_lesson_done(Play *play, int number) {
    play->save.lessons_done |= 1U << number;
}

static void switch_guide(Play *play, bool on) {
    bool is_between_games = game_is_at_goal(&play->save.game);
    play->save.is_guide_on = on;
    play->is_guide_for_next = on && is_between_games;
    play->aids.guide = (Guide){0};
    aids_follow(&play->aids);
    if (is_between_games)
        play->notice = message("The guide is %s.", on ? "on, for your next scramble" : "off");
    else if (on)
        mark_assisted(play);
}

void play_choose_guide(Play *play, bool on) {
    if (on != play->save.is_guide_on)
        switch_guide(play, on);
}

static void begin_aid(Play *play, Aid aid) {
    play_choose_guide(play, play->save.is_guide_on || aid == AID_STEP);
    mark_assisted(play);
    aids_begin(&play->aids, aid, play->now);
    play_update(play);
}

// Moving.

// Brings the aids up to date after a move, an undo or a redo, and records a win. Returns
// `has_changed`, so that a caller can stop at the first move that fails.
static bool follow_board(Play *play, bool has_changed) {
    if (!has_changed)
        return false;
    aids_follow(&play->aids);
    if (game_is_won(&play->save.game))
        play->win = journal_add_game(&play->journal, ENTRY_SOLVE, &play->save.game, play->now,
                                     play->aids.par);
    return true;
}

static void slide(Play *play, Direction direction, int count) {
    while (count-- > 0 && follow_board(play, game_move(&play->save.game, direction, play->now)))
        continue;
}

void play_slide_to(Play *play, int cell) {
    Direction direction = UP;
    int count = board_line_to(play_board(play), cell, &direction);
    if (count > 0) {
        play->aids.running = AID_NONE;
        play->to_confirm = NO_ACTION;
        slide(play, direction, count);
    }
}

static void undo_until(Play *play, int played) {
    while (play->save.game.played > played &&
           follow_board(play, game_undo(&play->save.game, play->now)))
        continue;
}

int64_t play_update(Play *play) {
    Aids *aids = &play->aids;
    bool had_lacked_memory = aids->lacked_memory;
    if (play->is_hidden)
        return NEVER;
    aids_consult_solver(aids);
    for (Direction move; aids_take_move(aids, play->now, &move);)
        slide(play, move, 1);
    if (aids->running != AID_NONE && aids_go_by_hand(aids) && aids_path(aids).count == 0) {
        aids->running = AID_NONE;
        play->notice = explain_dead_end(stage_dead_end(&aids->map));
    }
    aids_consult_solver(aids); // the question may have changed with the board
    if (aids->lacked_memory && !had_lacked_memory)
        play->notice =
            message("There is no memory for the solver's tables, so its solutions may be longer.");
    return aids_play_themselves(aids) && aids->next_move > play->now ? aids->next_move : NEVER;
}

bool play_hurry(Play *play) {
    while (play_update(play) != NEVER)
        play->aids.next_move = play->now;
    Direction move;
    return play->aids.running == AID_NONE ||
           (play->aids.owed == 0 && aids_hint(&play->aids, &move));
}

// Changing from one game to another.

// Prepares for a game that has just become the present one. The guide would keep a new scramble out
// of the records, so it stays on for one only if it was switched on for that. It never
// stays on for a game that has unaided moves in it.
static void enter_game(Play *play) {
    const Game *game = &play->save.game;
    aids_free(&play->aids);
    play->aids = aids_new(&play->save, play->aids.worker);
    play->to_confirm = NO_ACTION;
    play->scramble_moves.count = 0;
    play->win = 0;
    play->holds_clock = false;
    play->games_begun++;
    if (!play->save.is_guide_on || game_is_at_goal(game))
        return;
    bool could_count = standing_so_far(&game->attempt) == STANDING_COUNTED;
    bool has_own_work = game->attempt.count > 0 && !game->attempt.marks[MARK_ASSISTED];
    switch_guide(play, !has_own_work && (play->is_guide_for_next || !could_count));
    if (!play->save.is_guide_on)
        message_append(&play->notice, " ",
                       message("The guide is off%s. " KEY("guide") " turns it on.",
                               could_count ? ", so this solve can count" : "")
                           .text);
}

static Slip leave_game(Play *play) {
    const Game *game = &play->save.game;
    Slip slip = {.is_open = game->running || play->holds_clock,
                 .at = play->now,
                 .was_paused = game->attempt.marks[MARK_PAUSED]};
    slip.dnf = give_up(play);
    return slip;
}

static void begin_game(Play *play, Game game) {
    Slip slip = leave_game(play);
    int shelved = play->save.shelved;
    Shelving shelving = save_begin(&play->save, game, play->now);
    // Scrambling twice is still one slip, so long as the shelf is as it was.
    if (shelving.is_kept || shelving.has_dropped || play->save.shelved != shelved)
        play->slip = shelving.is_kept ? slip : (Slip){0};
    if (shelving.dropped_moves > 0)
        journal_add_seen(&play->journal, &shelving.dropped.puzzle,
                         shelving.dropped.marks[MARK_ASSISTED]);
    play->notice = shelving_words(&shelving);
    enter_game(play);
}

static void begin(Play *play, const Board *start, const Board *goal, Origin origin) {
    Puzzle puzzle = puzzle_from(start, goal, origin);
    begin_game(play, game_from(&puzzle));
}

void play_choose_goal(Play *play, const Board *goal) {
    if (!board_equal(goal, play_goal(play)))
        begin(play, goal, goal, ORIGIN_FREE);
}

// A position that was reached by sliding freely is not yet a puzzle.
static bool is_being_played(const Play *play, const Board *board) {
    return board_equal(board, play_board(play)) && !play_can(play, ACTION_TAKE_POSITION);
}

void play_choose_layout(Play *play, const Board *board, const Board *goal) {
    if (!is_being_played(play, board) || !board_equal(goal, play_goal(play)))
        begin(play, board, goal, ORIGIN_TYPED);
}

void play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count) {
    Game game = game_from(puzzle);
    for (int i = 0; i < count; i++)
        game_move(&game, moves->steps[i], play->now);
    game.running = false;
    game.attempt.marks[MARK_RETRY] = true;
    game.attempt.marks[MARK_UNTIMED] = count > 0;
    begin_game(play, game);
}

static void begin_scramble(Play *play, const Board *goal, Depth depth, uint64_t seed) {
    Moves moves = {0};
    Puzzle puzzle = puzzle_scrambled(goal, ORIGIN_SCRAMBLE, depth, seed, &moves);
    begin_game(play, game_from(&puzzle));
    moves_free(&play->scramble_moves);
    play->scramble_moves = moves;
}

static bool is_slip(const Play *play) {
    return play->slip.is_open && play->now - play->slip.at <= SLIP_TIME;
}

// The game goes on as if it had never been left. Its clock is taken to have run meanwhile, so that
// nothing is gained by the slip.
static void undo_slip(Play *play, Slip slip) {
    Game *game = &play->save.game;
    game_unpause(game, slip.at);
    game->attempt.marks[MARK_PAUSED] = slip.was_paused;
    if (slip.dnf) {
        game->attempt.marks[MARK_GIVEN_UP] = false;
        journal_add_edit(&play->journal, (Edit){ENTRY_DELETE, slip.dnf});
    }
    play->notice = message("Brought back. The clock ran on, so the solve stands.");
}

static void take_from_shelf(Play *play, int index) {
    Save *save = &play->save;
    Slip slip = play->slip;
    bool was_slip = is_slip(play) && index == slip.index;
    play->slip = leave_game(play);
    play->slip.is_open &= save_bring_back(save, index, play->now);
    play->slip.index = save->shelved - 1;
    if (was_slip) {
        undo_slip(play, slip);
    } else {
        game_mark_resumed(&save->game);
        const char *way_back =
            play->slip.is_open ? "returns to the game that you left" : "again gives the next one";
        play->notice = save->shelved > 0
                           ? message("Brought back. " KEY("bring-back") " %s.", way_back)
                           : message("Brought back.");
    }
    enter_game(play);
}

// Goes on with today's puzzle if it has been begun.
static void begin_daily(Play *play, const Board *goal) {
    const Puzzle *present = &play->save.game.attempt.puzzle;
    Moves moves = {0};
    Puzzle puzzle =
        puzzle_scrambled(goal, ORIGIN_DAILY, DEPTH_FULL, date_number(play->journal.date), &moves);
    moves_free(&moves);
    if (present->origin == ORIGIN_DAILY && puzzle_same_boards(present, &puzzle) &&
        !game_is_won(&play->save.game))
        return;
    int index = save_find(&play->save, &puzzle);
    if (index == UNKNOWN)
        begin_game(play, game_from(&puzzle));
    else
        take_from_shelf(play, index);
}

// A typed layout, a seed and the daily puzzle mean the same to everyone, so they lead to the
// standard goal unless another is named. Otherwise the last goal stays.
static Board opening_goal(const Play *play, const Opening *opening) {
    if (opening->goal)
        return *opening->goal;
    if (opening->layout || opening->seed || opening->daily)
        return goal_standard(opening->layout ? opening->layout->size
                                             : size_or_default(opening->size));
    return size_valid(opening->size) ? goal_resized(play_goal(play), opening->size)
                                     : *play_goal(play);
}

void play_open(Play *play, const Opening *opening) {
    Board goal = opening_goal(play, opening);
    for (Setting setting = 0; opening->settings && setting < SETTINGS; setting++)
        if (opening->settings->values[setting] != UNKNOWN)
            play_choose_setting(play, setting, opening->settings->values[setting]);
    game_mark_resumed(&play->save.game);
    enter_game(play);
    if (opening->layout)
        begin(play, opening->layout, &goal, ORIGIN_TYPED);
    else if (opening->seed)
        begin_scramble(play, &goal, DEPTH_FULL, *opening->seed);
    else if (opening->daily)
        begin_daily(play, &goal);
    else if (game_is_won(&play->save.game))
        begin(play, &goal, &goal, ORIGIN_FREE);
    else
        play_choose_goal(play, &goal);
}

// Actions.

void play_choose_setting(Play *play, Setting setting, int value) {
    assert(value >= 0 && value < SETTING_INFO[setting].value_count);
    if (value != play->settings.values[setting])
        play->settings.values[setting] = play->save.pending.settings.values[setting] = value;
}

// Returns the name of the new value.
static const char *cycle_setting(Play *play, Setting setting) {
    int value = cycle_int(play_setting(play, setting), 1, SETTING_INFO[setting].value_count);
    play_choose_setting(play, setting, value);
    return SETTING_INFO[setting].values[value];
}

static void change_guidance(Play *play, Action action) {
    Guidance level = guide_change_level(&play->aids.guide, play_guidance(play), action);
    play_choose_setting(play, SETTING_GUIDANCE, (int)level);
    play->notice = guide_level_words(level);
}

static void restart(Play *play) {
    if (play->save.game.attempt.count == 0)
        return;
    give_up(play);
    game_restart(&play->save.game);
    play->notice =
        message("Back at the start. " KEY("redo") " plays your moves again, one at a time.");
    enter_game(play);
}

static void bring_back(Play *play) {
    if (play->save.shelved == 0)
        play->notice = message("No unfinished game has been set aside.");
    else
        take_from_shelf(play, is_slip(play) ? play->slip.index : 0);
}

static void carry_out(Play *play, Action action) {
    Game *game = &play->save.game;
    Board goal = *play_goal(play);
    switch (action) {
    case ACTION_UNDO:
        undo_until(play, game->played - 1);
        break;
    case ACTION_REDO:
        follow_board(play, game_redo(game, play->now));
        break;
    case ACTION_TAKE_BACK:
        undo_until(play, guide_last_start(&play->aids.guide));
        break;
    case ACTION_RESTART:
        restart(play);
        break;
    case ACTION_SCRAMBLE:
        begin_scramble(play, &goal, (Depth)play_setting(play, SETTING_DEPTH),
                       random_seed(&play->random));
        break;
    case ACTION_DAILY:
        begin_daily(play, &goal);
        break;
    case ACTION_BRING_BACK:
        bring_back(play);
        break;
    case ACTION_TAKE_POSITION:
        begin(play, &game->board, &goal, ORIGIN_BY_HAND);
        break;
    case ACTION_SLIDE_FREELY:
        begin(play, &goal, &goal, ORIGIN_FREE);
        break;
    case ACTION_DEPTH:
        play->notice = message("Scramble depth: " STRONG("%s") ". " KEY(
                                   "depth") " changes it again, and " KEY("scramble") " scrambles.",
                               cycle_setting(play, SETTING_DEPTH));
        break;
    case ACTION_ARROWS:
        play->notice =
            message("Arrows now move the " STRONG("%s") ". " KEY("arrows") " changes that back.",
                    cycle_setting(play, SETTING_ARROWS));
        break;
    case ACTION_INVARIANT:
        play->notice = message("The invariant is %s. " KEY("invariant") " changes that back.",
                               cycle_setting(play, SETTING_INVARIANT));
        break;
    case ACTION_GUIDE:
        switch_guide(play, !play->save.is_guide_on);
        break;
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        change_guidance(play, action);
        break;
    case ACTION_HINT:
        begin_aid(play, AID_HINT);
        break;
    case ACTION_WATCH_STEP:
        begin_aid(play, AID_STEP);
        break;
    case ACTION_AUTO_SOLVE:
        begin_aid(play, AID_AUTO);
        break;
    case ACTION_QUIT:
        play->is_quitting = true;
        break;
    default:
        slide(play, notation_turn(play_arrows(play), action_arrow(action)),
              action_is(action, KIND_SLIDE) ? SIDE_MAX : 1);
    }
}

bool play_can(const Play *play, Action action) {
    const Game *game = &play->save.game;
    switch (action) {
    case ACTION_HINT:
    case ACTION_WATCH_STEP:
    case ACTION_AUTO_SOLVE:
        return !game_is_at_goal(game);
    case ACTION_TAKE_BACK:
        return aids_step(&play->aids) && game->played > 0;
    case ACTION_LESS_HELP:
    case ACTION_MORE_HELP:
        return play->save.is_guide_on;
    case ACTION_TAKE_POSITION:
        return !game_is_puzzle(game) && !game_is_at_goal(game);
    case ACTION_SLIDE_FREELY:
        return game_is_won(game);
    default:
        return true;
    }
}

// No single stray key may cost anything. Once a game has a move in it, an action that cannot be
// taken back asks first, and this says what it would cost. Every other action is free, or says
// which key takes it back. Help costs only a solve's place in the records, so a hint in a game that
// cannot count is free; the guide gives the whole way away, and so it always asks the first time.
static const char *cost_of(const Play *play, Action action) {
    const Game *game = &play->save.game;
    bool could_count = standing_so_far(&game->attempt) == STANDING_COUNTED;
    bool is_unaided = game_is_puzzle(game) && !game->attempt.marks[MARK_ASSISTED];
    if (game->attempt.count == 0 || game_is_at_goal(game))
        return NULL;
    switch (action) {
    case ACTION_HINT:
        return could_count ? "A hint would keep this solve out of the records." : NULL;
    case ACTION_GUIDE:
    case ACTION_WATCH_STEP:
    case ACTION_PLAY_GUIDED:
    case ACTION_DESK:
        return is_unaided ? "That would show the way, and mark this solve as assisted." : NULL;
    case ACTION_AUTO_SOLVE:
        return "That would solve the puzzle for you.";
    case ACTION_RESTART:
        return could_count ? "That would start this board again, and it would no longer count in "
                             "the records."
                           : "That would start this board again.";
    case ACTION_QUIT:
        return could_count ? "The game will be kept, but it will no longer count in the records."
                           : NULL;
    case ACTION_ARROWS:
        return game_is_puzzle(game) ? "That would reverse the arrow keys, for every game." : NULL;
    case ACTION_DEPTH:
        return game_is_puzzle(game) ? "That would change how hard every scramble is." : NULL;
    case ACTION_SCRAMBLE:
    case ACTION_DAILY:
    case ACTION_TAKE_POSITION:
        return play->save.shelved >= SHELF_MAX ? "The shelf of unfinished games is full, so the "
                                                 "one with the fewest moves would be dropped."
                                               : NULL;
    default:
        return NULL;
    }
}

static bool asks_first(Play *play, Action action, const char *cost) {
    bool asks = play->to_confirm != action && cost;
    play->to_confirm = asks ? action : NO_ACTION;
    play->cost = cost;
    return asks;
}

bool play_asks_first(Play *play, Action action, const Board *board) {
    const char *cost = is_of_present_game(play, board) ? cost_of(play, action) : NULL;
    bool replaces_game =
        action == ACTION_MEND || (action != ACTION_DESK && !is_being_played(play, board));
    return asks_first(play, action, !cost && replaces_game ? cost_of(play, ACTION_SCRAMBLE) : cost);
}

Message play_question(const Play *play) {
    const char *cost = play->to_confirm == NO_ACTION ? NULL : play->cost;
    return cost ? message("%s Press " KEY("%s") " again to do it.", cost,
                          ACTION_INFO[play->to_confirm].name)
                : NO_MESSAGE;
}

bool play_interrupt(Play *play, Action action) {
    bool stops_moves = aids_play_themselves(&play->aids);
    if (action != play->to_confirm)
        play->to_confirm = NO_ACTION;
    if (action != ACTION_HINT || stops_moves)
        play->aids.running = AID_NONE;
    return stops_moves && action != ACTION_QUIT && action != ACTION_SCRAMBLE;
}

void play_act(Play *play, Action action) {
    assert(action_is_for_play(action));
    if (!play_can(play, action) || asks_first(play, action, cost_of(play, action)))
        return;
    play_interrupt(play, action);
    carry_out(play, action);
}

void play_act_deliberately(Play *play, Action action) {
    play->to_confirm = action;
    play_act(play, action);
    play->to_confirm = NO_ACTION;
}

void play_edit_records(Play *play, Action action, const Board *goal, const Record *chosen) {
    if (action == ACTION_DELETE)
        play->notice = journal_delete(&play->journal, chosen->entry.id);
    else if (action == ACTION_NEW_SESSION)
        play->notice = journal_begin_session(&play->journal);
    else
        play->notice = journal_undo(&play->journal, goal);
}

// The clock.

void play_hide(Play *play, bool is_hidden) {
    play->is_hidden = is_hidden;
    if (is_hidden) {
        play->holds_clock |= game_pause(&play->save.game, play->now);
        return;
    }
    if (play->holds_clock)
        game_unpause(&play->save.game, play->now);
    play->holds_clock = false;
    play->journal.undo_count = 0;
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

// Queries.

Message play_take_notice(Play *play) {
    Message notice = play->notice;
    play->notice = NO_MESSAGE;
    return notice;
}

Pending *play_pending(Play *play) {
    return &play->save.pending;
}

const Save *play_save(const Play *play) {
    return &play->save;
}

const Game *play_game(const Play *play) {
    return &play->save.game;
}

const Board *play_board(const Play *play) {
    return &play->save.game.board;
}

const Board *play_goal(const Play *play) {
    return &play->save.game.attempt.puzzle.goal;
}

const Aids *play_aids(const Play *play) {
    return &play->aids;
}

int play_setting(const Play *play, Setting setting) {
    return play->settings.values[setting];
}

Notation play_arrows(const Play *play) {
    return (Notation)play_setting(play, SETTING_ARROWS);
}

Guidance play_guidance(const Play *play) {
    return (Guidance)play_setting(play, SETTING_GUIDANCE);
}

const Records *play_records(const Play *play) {
    return play->journal.records;
}

const Record *play_win_record(const Play *play) {
    return play_records(play) && play->win ? records_find(play_records(play), play->win) : NULL;
}

const Moves *play_scramble_moves(const Play *play) {
    return &play->scramble_moves;
}

int play_games_begun(const Play *play) {
    return play->games_begun;
}

bool play_is_quitting(const Play *play) {
    return play->is_quitting;
}
