#include "fifteen/game/play.h"

#include "cost.h"
#include "shelving.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"

#include <assert.h>
#include <stdlib.h>

// For this many milliseconds, bringing a game back again returns to the one that it replaced.
enum { SLIP_TIME = 10000 };

struct Play {
    Save save;
    Settings settings;
    Aids aids;
    Journal journal;
    Shelving shelving;
    Hosting hosting;
    Random random; // for the seeds of scrambles
    Moment moment;
    Moves scramble_moves;
    uint64_t win; // the id of the present game's entry, or 0
    int64_t slip_ends;
    Action to_confirm;      // by being asked for again
    const char *cost;       // of that action
    bool is_guide_for_next; // it was switched on between games
    bool is_hidden;
    bool holds_clock; // it was running when the board was hidden
    int games_begun;
    Message notice;
    bool is_quitting;
};

Play *play_new(Save save, Settings settings, Hosting hosting, Moment moment) {
    Play *play = memory_allocate(1, sizeof *play);
    *play = (Play){.save = save,
                   .settings = settings,
                   .aids.worker = hosting.worker,
                   .journal = {.pending = &play->save.pending.entries, .random = {~hosting.seed}},
                   .shelving.journal = &play->journal,
                   .hosting = hosting,
                   .random = {hosting.seed}};
    game_take_up(&play->save.game, moment, moment.date - save.game.left_at);
    play_set_time(play, moment);
    return play;
}

void play_free(Play *play) {
    aids_free(&play->aids);
    free(play->journal.undos);
    shelving_free(&play->shelving);
    moves_free(&play->scramble_moves);
    save_free(&play->save);
    free(play);
}

void play_set_time(Play *play, Moment moment) {
    play->moment = moment;
    play->journal.date = moment.date;
    game_keep_time(&play->save.game, moment);
}

void play_set_records(Play *play, const Records *records) {
    play->journal.records = records;
}

// Giving up, and being helped.

// Records a DNF, if the attempt has got far enough for that.
static void give_up(Play *play) {
    Game *game = &play->save.game;
    if (game_is_won(game) ||
        !standing_is_at_stake(&game->attempt, game_time(game, play->moment.awake)))
        return;
    game->attempt.marks[MARK_GIVEN_UP] = true;
    game->dnf =
        journal_add_game(&play->journal, ENTRY_DNF, game, play->moment.awake, play->aids.par);
}

static void mark_assisted(Play *play) {
    Attempt *attempt = &play->save.game.attempt;
    if (attempt->marks[MARK_ASSISTED] || game_is_won(&play->save.game))
        return;
    give_up(play);
    attempt->marks[MARK_ASSISTED] = true;
    play->save.game.dnf = 0; // that cannot be taken back now
    journal_add_seen(&play->journal, &attempt->puzzle, play->journal.date);
}

static bool is_of_present_game(const Play *play, const Board *board) {
    return board_equal(board, play_board(play)) ||
           board_equal(board, &play->save.game.attempt.puzzle.start);
}

void play_note_help(Play *play, const Board *board, const Board *goal) {
    Puzzle puzzle = puzzle_from(board, goal, ORIGIN_TYPED);
    if (is_of_present_game(play, board))
        mark_assisted(play);
    journal_add_seen(&play->journal, &puzzle, play->journal.date);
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
    aids_begin(&play->aids, aid, play->moment.awake);
    play_update(play);
}

// Moving.

static void enter_game(Play *play);

// A race is one attempt: if a board was assisted, restarted or lost its time, so are those after
// it.
static void go_on_in_series(Play *play) {
    Attempt done = play->save.game.attempt;
    Puzzle puzzle = puzzle_next(&done.puzzle, attempt_time(&done), play->win);
    Game *game = &play->save.game;
    game_free(game);
    *game = game_from(&puzzle);
    game->attempt.began = play->journal.date;
    game->attempt.marks[MARK_ASSISTED] = done.marks[MARK_ASSISTED];
    game->attempt.marks[MARK_RETRY] = done.marks[MARK_RETRY];
    game->attempt.marks[MARK_TIME_LOST] = done.marks[MARK_TIME_LOST];
    game_take_up(game, play->moment, 0);
    enter_game(play);
    play->notice = message("Board %d of %d took %s.", puzzle.series.index, puzzle.series.length,
                           time_write(attempt_time(&done), 3).text);
}

// Brings the aids and the history up to date after a move, an undo or a redo. Returns whether more
// moves can follow: this one changed the board, and did not solve it.
static bool follow_board(Play *play, bool has_changed) {
    const Game *game = &play->save.game;
    if (!has_changed)
        return false;
    aids_follow(&play->aids);
    if (game->attempt.count == 1)
        journal_add_seen(&play->journal, &game->attempt.puzzle, game->attempt.began);
    if (!game_is_won(game))
        return true;
    play->win =
        journal_add_game(&play->journal, ENTRY_SOLVE, game, play->moment.awake, play->aids.par);
    if (puzzle_has_next(&game->attempt.puzzle))
        go_on_in_series(play);
    return false;
}

static void slide(Play *play, Direction direction, int count) {
    while (count-- > 0 &&
           follow_board(play, game_move(&play->save.game, direction, play->moment.awake)))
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
           follow_board(play, game_undo(&play->save.game, play->moment.awake)))
        continue;
}

int64_t play_update(Play *play) {
    Aids *aids = &play->aids;
    bool had_lacked_memory = aids->lacked_memory;
    if (play->is_hidden)
        return NEVER;
    aids_consult_solver(aids);
    for (Direction move; aids_take_move(aids, play->moment.awake, &move);)
        slide(play, move, 1);
    if (aids->running != AID_NONE && aids_go_by_hand(aids) && aids_path(aids).count == 0) {
        aids->running = AID_NONE;
        play->notice = explain_dead_end(stage_dead_end(&aids->map));
    }
    aids_consult_solver(aids); // the question may have changed with the board
    if (aids->lacked_memory && !had_lacked_memory)
        play->notice =
            message("There is no memory for the solver's tables, so its solutions may be longer.");
    return aids_play_themselves(aids) && aids->next_move > play->moment.awake ? aids->next_move
                                                                              : NEVER;
}

bool play_hurry(Play *play) {
    while (play_update(play) != NEVER)
        play->aids.next_move = play->moment.awake;
    Direction move;
    return play->aids.running == AID_NONE ||
           (play->aids.owed == 0 && aids_hint(&play->aids, &move));
}

// Changing from one game to another.

// Prepares for a game that has just become the present one. The guide would keep a new scramble out
// of the records, so it stays on for one only if it was switched on for that. It never
// stays on for a game that has unaided moves in it.
static void enter_game(Play *play) {
    Game *game = &play->save.game;
    game_keep_time(game, play->moment);
    if (game->attempt.puzzle.series.kind != SERIES_NONE && game_is_begun(game))
        game_unpause(game, play->moment.awake); // the clock of a series never stands still
    aids_free(&play->aids);
    play->aids = aids_new(&play->save, play->aids.worker);
    play->to_confirm = NO_ACTION;
    play->scramble_moves.count = 0;
    play->win = 0;
    play->holds_clock = false;
    play->slip_ends = 0;
    play->games_begun++;
    if (!play->save.is_guide_on || game_is_at_goal(game))
        return;
    bool could_count = play_standing(play) == STANDING_COUNTED;
    bool has_own_work = game->attempt.count > 0 && !game->attempt.marks[MARK_ASSISTED];
    switch_guide(play, !has_own_work && (play->is_guide_for_next || !could_count));
    if (!play->save.is_guide_on)
        message_append(&play->notice, " ",
                       message("The guide is off%s. " KEY("guide") " turns it on.",
                               could_count ? ", so this solve can count" : "")
                           .text);
}

// Returns whether the game that is replaced has been set aside. An untouched copy of the new one is
// not.
static bool replace_game(Play *play, Game game) {
    Game *present = &play->save.game;
    give_up(play);
    bool is_untouched = present->moves.count == 0 && !game_is_begun(present);
    bool is_kept = false;
    if (is_untouched && puzzle_same_boards(&present->attempt.puzzle, &game.attempt.puzzle))
        game_free(present);
    else
        is_kept = shelving_put(&play->shelving, present, play->moment);
    *present = game;
    return is_kept;
}

static void begin_game(Play *play, Game game) {
    game_take_up(&game, play->moment, 0);
    play->notice = NO_MESSAGE;
    if (replace_game(play, game))
        play->notice =
            message("Your unfinished game is kept: " KEY("bring-back") " brings it back.");
    play->shelving.next_id = 0;
    enter_game(play);
}

static void begin(Play *play, const Board *start, const Board *goal, Origin origin) {
    Puzzle puzzle = puzzle_from(start, goal, origin);
    begin_game(play, game_from(&puzzle));
}

void play_choose_goal(Play *play, const Board *goal) {
    Contest contest = play_contest(play);
    if (!board_equal(goal, &contest.goal))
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
    game.attempt.puzzle.series = (Series){0};
    game.attempt.began = play->journal.date;
    for (int i = 0; i < count; i++)
        game_move(&game, moves->steps[i], play->moment.awake);
    game.running = false;
    game.attempt.marks[MARK_RETRY] = true;
    game.attempt.marks[MARK_UNTIMED] = count > 0;
    begin_game(play, game);
}

// Without a seed, it passes over any full scramble that luck has left nearly solved.
static void begin_scramble(Play *play, const Contest *contest, const uint64_t *seed) {
    bool is_full = seed || contest->kind != SERIES_NONE;
    Depth depth = is_full ? DEPTH_FULL : (Depth)play_setting(play, SETTING_DEPTH);
    Moves moves = {0};
    Puzzle puzzle;
    do
        puzzle = puzzle_scrambled(&contest->goal, ORIGIN_SCRAMBLE, depth,
                                  seed ? *seed : random_seed(&play->random), &moves);
    while (!seed && depth == DEPTH_FULL && puzzle_is_nearly_solved(&puzzle));
    puzzle_begin_series(&puzzle, contest);
    begin_game(play, game_from(&puzzle));
    moves_free(&play->scramble_moves);
    play->scramble_moves = moves;
}

void play_choose_contest(Play *play, const Contest *contest) {
    begin_scramble(play, contest, NULL);
}

static void await_shelf(Play *play) {
    if (!play_records(play))
        play->hosting.await_records(play->hosting.host);
}

// The time for the records has run on meanwhile, so nothing was gained by leaving the game. Its DNF
// is taken back, unless it can no longer count.
static void take_back_dnf(Play *play) {
    Game *game = &play->save.game;
    if (game->dnf && play_standing(play) == STANDING_COUNTED) {
        journal_add_edit(&play->journal, (Edit){ENTRY_DELETE, game->dnf});
        game->attempt.marks[MARK_GIVEN_UP] = false;
        message_append(&play->notice, " ", "Its time ran on, so it is no DNF.");
    }
    game->dnf = 0;
}

static void resume_shelved(Play *play, uint64_t id) {
    bool was_running = play->save.game.running || play->holds_clock;
    bool is_kept = replace_game(play, shelving_take(&play->shelving, id, play->moment));
    bool may_be_slip = is_kept && was_running;
    game_mark_resumed(&play->save.game);
    play->notice = message("Brought back.");
    take_back_dnf(play);
    if (play_shelved(play) > 0)
        message_append(&play->notice, " ",
                       may_be_slip ? KEY("bring-back") " returns to the game that you left."
                                   : KEY("bring-back") " again gives the next one.");
    enter_game(play);
    play->slip_ends = may_be_slip ? play->moment.awake + SLIP_TIME : 0;
}

// Goes on with today's puzzle if it has been begun.
static void begin_daily(Play *play, const Board *goal) {
    const Puzzle *present = &play->save.game.attempt.puzzle;
    Moves moves = {0};
    Puzzle puzzle = puzzle_scrambled(goal, ORIGIN_DAILY, DEPTH_FULL,
                                     date_number(play->journal.date / 1000), &moves);
    moves_free(&moves);
    if (present->origin == ORIGIN_DAILY && puzzle_same_boards(present, &puzzle) &&
        !game_is_won(&play->save.game))
        return;
    await_shelf(play);
    uint64_t id = shelving_find(&play->shelving, &puzzle);
    if (id == 0)
        begin_game(play, game_from(&puzzle));
    else
        resume_shelved(play, id);
}

// A typed layout, a seed and the daily puzzle mean the same to everyone, so they lead to the
// standard goal unless another is named, and so does a relay. Otherwise the last goal stays.
static Board opening_goal(const Play *play, const Opening *opening) {
    Board last = play_contest(play).goal;
    if (opening->goal)
        return *opening->goal;
    if (opening->layout || opening->seed || opening->daily || opening->series == SERIES_RELAY)
        return goal_standard(opening->layout ? opening->layout->size
                                             : size_or_default(opening->size));
    return size_valid(opening->size) ? goal_resized(&last, opening->size) : last;
}

void play_open(Play *play, const Opening *opening) {
    Board goal = opening_goal(play, opening);
    Contest contest = contest_of(&goal, opening->series, opening->series_length);
    for (Setting setting = 0; opening->settings && setting < SETTINGS; setting++)
        if (opening->settings->values[setting] != UNKNOWN)
            play_choose_setting(play, setting, opening->settings->values[setting]);
    game_mark_resumed(&play->save.game);
    enter_game(play);
    if (opening->layout)
        begin(play, opening->layout, &goal, ORIGIN_TYPED);
    else if (opening->seed || opening->series != SERIES_NONE)
        begin_scramble(play, &contest, opening->seed);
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
    if (value == play->settings.values[setting])
        return;
    Settings changes =
        setting == SETTING_STYLE ? settings_of_style((PlayStyle)value) : settings_none();
    changes.values[setting] = value;
    settings_apply(&play->settings, &changes);
    settings_apply(&play->save.pending.settings, &changes);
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
    await_shelf(play);
    bool undoes_slip = play->moment.awake < play->slip_ends;
    uint64_t id = undoes_slip ? shelving_latest(&play->shelving) : shelving_next(&play->shelving);
    if (id == 0)
        play->notice = message("No unfinished game has been set aside.");
    else
        resume_shelved(play, id);
}

static void carry_out(Play *play, Action action) {
    Game *game = &play->save.game;
    Contest contest = play_contest(play);
    Board goal = contest.goal;
    switch (action) {
    case ACTION_UNDO:
        undo_until(play, game->played - 1);
        break;
    case ACTION_REDO:
        follow_board(play, game_redo(game, play->moment.awake));
        break;
    case ACTION_TAKE_BACK:
        undo_until(play, guide_last_start(&play->aids.guide));
        break;
    case ACTION_RESTART:
        restart(play);
        break;
    case ACTION_SCRAMBLE:
        begin_scramble(play, &contest, NULL);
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

static const char *cost_now(const Play *play, Action action) {
    return cost_of(&play->save.game, play_standing(play), action);
}

static bool asks_first(Play *play, Action action, const char *cost) {
    bool asks = play->to_confirm != action && cost;
    play->to_confirm = asks ? action : NO_ACTION;
    play->cost = cost;
    return asks;
}

bool play_asks_first(Play *play, Action action, const Board *board) {
    return asks_first(play, action,
                      is_of_present_game(play, board) ? cost_now(play, action) : NULL);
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
    if (!play_can(play, action) || asks_first(play, action, cost_now(play, action)))
        return;
    play_interrupt(play, action);
    carry_out(play, action);
}

void play_act_deliberately(Play *play, Action action) {
    play->to_confirm = action;
    play_act(play, action);
    play->to_confirm = NO_ACTION;
}

void play_edit_records(Play *play, Action action, const Contest *contest, const Record *chosen) {
    if (action == ACTION_DELETE)
        play->notice = journal_delete(&play->journal, chosen->entry.id);
    else if (action == ACTION_NEW_SESSION)
        play->notice = journal_begin_session(&play->journal);
    else
        play->notice = journal_undo(&play->journal, contest);
}

// The clock.

void play_hide(Play *play, bool is_hidden) {
    play->is_hidden = is_hidden;
    if (is_hidden) {
        play->holds_clock |= game_pause(&play->save.game, play->moment.awake);
        return;
    }
    if (play->holds_clock)
        game_unpause(&play->save.game, play->moment.awake);
    play->holds_clock = false;
    play->journal.undo_count = 0;
}

void play_skip_time(Play *play, int64_t later) {
    if (game_pause(&play->save.game, play->moment.awake))
        game_unpause(&play->save.game, later);
    play->moment.awake = later;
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

int64_t play_clock(const Play *play) {
    const Game *game = &play->save.game;
    const Series *series = &game->attempt.puzzle.series;
    return game_time(game, play->moment.awake) +
           (series->kind == SERIES_NONE ? 0 : series->before + game->attempt.stopped);
}

bool play_shows_par(const Play *play) {
    return play->aids.par.moves != UNKNOWN &&
           (play_setting(play, SETTING_STYLE) != PLAY_SPEED || game_is_won(&play->save.game));
}

Contest play_contest(const Play *play) {
    return puzzle_contest(&play->save.game.attempt.puzzle);
}

const Category *play_category(const Play *play) {
    Contest contest = play_contest(play);
    return play_records(play) ? records_category(play_records(play), &contest) : NULL;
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

int play_shelved(const Play *play) {
    return play_records(play) ? shelving_count(&play->shelving) : 0;
}

Standing play_standing(const Play *play) {
    const Attempt *attempt = &play->save.game.attempt;
    const Record *won = play_win_record(play);
    if (won)
        return won->standing;
    return play_records(play) ? records_standing_so_far(play_records(play), attempt)
                              : standing_so_far(attempt);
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
