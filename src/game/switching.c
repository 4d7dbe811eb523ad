#include "switching.h"

#include "recording.h"

#include "fifteen/base/date.h"
#include "fifteen/records/daily.h"

// A game may be brought back by accident. So for this many milliseconds, the same action returns to
// the game that it replaced.
enum { SLIP_TIME = 10000 };

static Outcome switch_guide(Play *play, bool on) {
    bool is_between_games = game_is_at_goal(&play->aided.game);
    play->is_guide_for_next = on && is_between_games;
    aided_switch_guide(&play->aided, on);
    if (is_between_games)
        return (Outcome){
            .notice = message("The guide is %s.", on ? "on, for your next scramble" : "off")};
    if (on)
        recording_mark_assisted(play);
    return (Outcome){.has_guide_news = on};
}

Outcome play_choose_guide(Play *play, bool on) {
    return on == play->aided.is_guide_on ? NO_OUTCOME : switch_guide(play, on);
}

// The guide would keep a new scramble out of the records, so it stays on for one only if it was
// switched on for that. It never stays on for a game that has unaided moves in it.
static Message settle_guide(Play *play) {
    const Game *game = &play->aided.game;
    if (!play->aided.is_guide_on || game_is_at_goal(game))
        return NO_MESSAGE;
    bool could_count = recording_standing(play) == STANDING_COUNTED;
    bool has_own_work = game_is_begun(game) && !game->attempt.marks[MARK_ASSISTED];
    bool stays_on = !has_own_work && (play->is_guide_for_next || !could_count);
    switch_guide(play, stays_on);
    if (stays_on)
        return NO_MESSAGE;
    return message("The guide is off%s. " KEY("guide") " turns it on.",
                   could_count ? ", so this solve can count" : "");
}

// Prepares for a game that has just become the present one.
static Outcome enter_game(Play *play, Message notice) {
    Game *game = &play->aided.game;
    game_keep_time(game, play->moment);
    if (game->attempt.puzzle.series.kind != SERIES_NONE && game_is_begun(game))
        game_unpause(game, play->moment.awake); // The clock of a race never stands still.
    // The solver has nothing to say of an unsolvable board, but the guide goes as far as moves can.
    aided_begin(&play->aided, game_is_solvable(game) ? SOURCE_EITHER : SOURCE_GUIDE);
    play->planner = planner_for(game, play->hosting.worker);
    play->questioned = NO_ACTION;
    play->scramble.count = 0;
    play->win_id = 0;
    play->hand_moves = UNKNOWN;
    play->is_clock_held = false;
    play->slip_ends = 0;
    Outcome outcome = {.is_new_board = true, .notice = notice};
    outcome_say(&outcome, settle_guide(play));
    return outcome;
}

// Returns whether the game that is replaced has been set aside. An untouched copy of the new one is
// not.
static bool replace_game(Play *play, Game game) {
    Game *present = &play->aided.game;
    recording_give_up(play);
    bool is_untouched = present->moves.count == 0 && !game_is_begun(present);
    bool is_kept = false;
    if (is_untouched && puzzle_same_boards(&present->attempt.puzzle, &game.attempt.puzzle))
        game_free(present);
    else
        is_kept = shelving_put(&play->shelving, present, play->moment);
    *present = game;
    return is_kept;
}

static Outcome begin_game(Play *play, Game game) {
    game_take_up(&game, play->moment, 0);
    Message notice = NO_MESSAGE;
    if (replace_game(play, game))
        notice = message("Your unfinished game is kept: " KEY("bring-back") " brings it back.");
    play->shelving.next_id = 0;
    return enter_game(play, notice);
}

Outcome switching_begin(Play *play, const Board *start, const Board *goal, Origin origin) {
    Puzzle puzzle = puzzle_from(start, goal, origin);
    return begin_game(play, game_from(&puzzle));
}

Outcome play_choose_goal(Play *play, const Board *goal) {
    Contest contest = puzzle_contest(&play->aided.game.attempt.puzzle);
    const Board *on_show = &play->aided.game.attempt.puzzle.goal; // In a relay the two differ.
    if (board_equal(goal, &contest.goal) || board_equal(goal, on_show))
        return NO_OUTCOME;
    if (!settings_are_speed(&play->settings))
        return switching_begin(play, goal, goal, ORIGIN_FREE);
    Contest single = contest_of(goal, SERIES_NONE, 0);
    return play_choose_contest(play, &single);
}

Outcome play_choose_layout(Play *play, const Board *board, const Board *goal) {
    const Game *game = &play->aided.game;
    bool is_on_show =
        board_equal(board, &game->board) && board_equal(goal, &game->attempt.puzzle.goal);
    // A position that was reached by sliding freely is not yet a puzzle.
    if (is_on_show && (game_is_puzzle(game) || game_is_at_goal(game)))
        return NO_OUTCOME;
    return switching_begin(play, board, goal, ORIGIN_TYPED);
}

Outcome play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count) {
    Game game = game_from(puzzle);
    game.attempt.puzzle.series = (Series){0};
    Board wanted = puzzle->start;
    moves_play(moves, count, &wanted);
    game.attempt.began = play->journal.date;
    for (int i = 0; i < count; i++)
        game_move(&game, moves->steps[i], play->moment.awake);
    // A game ends at the goal, so it cannot have moves that pass through that.
    if (!board_equal(&game.board, &wanted)) {
        game_free(&game);
        return switching_begin(play, &wanted, &puzzle->goal, ORIGIN_TYPED);
    }
    game.running = false;
    game.attempt.marks[MARK_RETRY] = true;
    game.attempt.marks[MARK_UNTIMED] = count > 0;
    return begin_game(play, game);
}

// It passes over any full scramble that luck has left nearly solved.
static Puzzle fresh_scramble(Play *play, const Contest *contest, Moves *moves) {
    Depth chosen = (Depth)play->settings.values[SETTING_DEPTH];
    Depth depth = contest->kind == SERIES_NONE ? chosen : DEPTH_FULL;
    Puzzle puzzle;
    do
        puzzle = puzzle_scrambled(&contest->goal, ORIGIN_SCRAMBLE, depth, random_seed(&play->seeds),
                                  moves);
    while (depth == DEPTH_FULL && puzzle_is_nearly_solved(&puzzle));
    return puzzle;
}

// `seed` may be NULL.
static Outcome begin_scramble(Play *play, const Contest *contest, const uint64_t *seed) {
    Moves moves = {0};
    Puzzle puzzle =
        seed ? puzzle_scrambled(&contest->goal, ORIGIN_SCRAMBLE, DEPTH_FULL, *seed, &moves)
             : fresh_scramble(play, contest, &moves);
    puzzle_begin_series(&puzzle, contest);
    Outcome outcome = begin_game(play, game_from(&puzzle));
    moves_free(&play->scramble);
    play->scramble = moves;
    return outcome;
}

Outcome play_choose_contest(Play *play, const Contest *contest) {
    return begin_scramble(play, contest, NULL);
}

// A race is one attempt: if a board was assisted, restarted or lost its time, so are those after
// it.
Outcome switching_go_on_in_race(Play *play) {
    Game *game = &play->aided.game;
    Attempt done = game->attempt;
    Puzzle puzzle = puzzle_next(&done.puzzle, attempt_time(&done), play->win_id);
    game_free(game);
    *game = game_from(&puzzle);
    game->attempt.began = play->journal.date;
    game->attempt.marks[MARK_ASSISTED] = done.marks[MARK_ASSISTED];
    game->attempt.marks[MARK_RETRY] = done.marks[MARK_RETRY];
    game->attempt.marks[MARK_TIME_LOST] = done.marks[MARK_TIME_LOST];
    game_take_up(game, play->moment, 0);
    return enter_game(play,
                      message("Board %d of %d took %s.", puzzle.series.index, puzzle.series.length,
                              settings_write_time(&play->settings, attempt_time(&done)).text));
}

Outcome switching_restart(Play *play) {
    if (play->aided.game.attempt.count == 0)
        return (Outcome){.notice = message("This board is at its start.")};
    recording_give_up(play);
    Game *game = &play->aided.game;
    int64_t spent = game_time(game, play->moment.awake) + game->attempt.stopped;
    game_restart(game);
    // The clock of a race is never put back.
    if (game->attempt.puzzle.series.kind != SERIES_NONE)
        game->attempt.stopped = spent;
    game->attempt.began = play->journal.date;
    game_take_up(game, play->moment, 0);
    return enter_game(
        play, message("Back at the start. " KEY("redo") " plays your moves again, one at a time."));
}

static Outcome resume_shelved(Play *play, uint64_t id) {
    bool was_running = play->aided.game.running || play->is_clock_held;
    bool is_kept = replace_game(play, shelving_take(&play->shelving, id, play->moment));
    bool may_be_slip = is_kept && was_running;
    game_mark_resumed(&play->aided.game);
    play->win_id = 0; // The standing that is asked for next must be this game's.
    Message notice = message("Brought back.");
    bool was_dnf = recording_take_back_dnf(play);
    if (was_dnf && settings_are_speed(&play->settings))
        message_append(&notice, " ", "Its time ran on, so it is no DNF.");
    if (shelving_count(&play->shelving) > 0)
        message_append(&notice, " ",
                       may_be_slip ? KEY("bring-back") " returns to the game that you left."
                                   : KEY("bring-back") " again gives the next one.");
    Outcome outcome = enter_game(play, notice);
    if (may_be_slip)
        play->slip_ends = play->moment.awake + SLIP_TIME;
    return outcome;
}

Outcome switching_bring_back(Play *play) {
    recording_await_history(play);
    bool undoes_slip = play->moment.awake < play->slip_ends;
    uint64_t id = undoes_slip ? shelving_latest(&play->shelving) : shelving_next(&play->shelving);
    if (id == 0)
        return (Outcome){.notice = message("No unfinished game has been set aside.")};
    return resume_shelved(play, id);
}

Outcome switching_begin_daily(Play *play, const Board *goal) {
    const Game *game = &play->aided.game;
    const Puzzle *present = &game->attempt.puzzle;
    Moves moves = {0};
    Puzzle puzzle = puzzle_scrambled(goal, ORIGIN_DAILY, DEPTH_FULL,
                                     date_number(play->journal.date / 1000), &moves);
    moves_free(&moves);
    bool is_on_show = present->origin == ORIGIN_DAILY && puzzle_same_boards(present, &puzzle);
    if (is_on_show && !game_is_won(game))
        return NO_OUTCOME;
    recording_await_history(play);
    uint64_t id = shelving_find(&play->shelving, &puzzle);
    Outcome outcome = id == 0 ? begin_game(play, game_from(&puzzle)) : resume_shelved(play, id);
    if (daily_streak(play->journal.records, play->moment.date / 1000).is_done)
        outcome_say(&outcome, message("You have done today's puzzle already."));
    return outcome;
}

// A typed layout, a seed and the daily puzzle mean the same to everyone, so they lead to the
// standard goal unless another is named, and so does a relay. Otherwise the last goal stays.
static Board opening_goal(const Play *play, const Opening *opening) {
    if (opening->goal)
        return *opening->goal;
    if (opening->layout)
        return goal_standard(opening->layout->size);
    if (opening->seed || opening->daily || opening->series == SERIES_RELAY)
        return goal_standard(size_or_default(opening->size));
    Board last = puzzle_contest(&play->aided.game.attempt.puzzle).goal;
    return size_valid(opening->size) ? goal_resized(&last, opening->size) : last;
}

static Outcome begin_opening(Play *play, const Opening *opening) {
    Board goal = opening_goal(play, opening);
    Contest contest = contest_of(&goal, opening->series, opening->series_length);
    if (opening->layout)
        return switching_begin(play, opening->layout, &goal, ORIGIN_TYPED);
    if (opening->seed || opening->series != SERIES_NONE)
        return begin_scramble(play, &contest, opening->seed);
    if (opening->daily)
        return switching_begin_daily(play, &goal);
    Outcome outcome = play_choose_goal(play, &goal);
    if (game_is_won(&play->aided.game))
        return switching_begin(play, &goal, &goal, ORIGIN_FREE);
    return outcome;
}

Outcome play_open(Play *play, const Opening *opening) {
    const Settings *changed = opening->changed_settings;
    for (Setting setting = 0; changed && setting < SETTINGS; setting++)
        if (changed->values[setting] != UNKNOWN)
            play_choose_setting(play, setting, changed->values[setting]);
    game_mark_resumed(&play->aided.game);
    Outcome saved_game = enter_game(play, NO_MESSAGE);
    Outcome asked_for = begin_opening(play, opening);
    return asked_for.is_new_board ? asked_for : saved_game;
}
