// Changing from one game to another, and what that adds to the history.
#include "play_parts.h"

#include "fifteen/base/date.h"

enum { SLIP_TIME = 10000 }; // milliseconds in which replacing a game can be taken back

// Returns its id, or 0 if memory runs out.
static uint64_t add_entry(Play *play, Entry entry, const Attempt *attempt) {
    entry.id = random_next(&play->random) | 1;
    entry.date = max_int64(entry.date, play->date);
    play->is_unsaved = true;
    if ((!attempt || attempt_copy(attempt, &entry.attempt)) &&
        entries_add(&play->save.pending, entry))
        return entry.id;
    play->notice = message(BAD("There is no memory to record this."));
    return 0;
}

static uint64_t record_game(Play *play, EntryKind kind) {
    Attempt attempt = play->save.game.attempt;
    attempt.elapsed = game_time(&play->save.game, play->now);
    int par = play->assist.is_par_proven ? play->assist.par : UNKNOWN;
    return add_entry(play, (Entry){.kind = kind, .par = par, .date = play->date}, &attempt);
}

static void record_seen(Play *play, const Puzzle *puzzle, bool is_assisted) {
    Attempt attempt = {.puzzle = *puzzle, .marks = {[MARK_ASSISTED] = is_assisted}};
    if (puzzle->origin != ORIGIN_FREE)
        add_entry(play, (Entry){.kind = ENTRY_SEEN, .par = UNKNOWN, .date = play->date}, &attempt);
}

// A change is dated no earlier than what it changes, because the histories are merged by date.
uint64_t play_edit_records(Play *play, EntryKind kind, uint64_t target) {
    const Record *record = play->records ? records_find(play->records, target) : NULL;
    return add_entry(play,
                     (Entry){.kind = kind,
                             .par = UNKNOWN,
                             .date = record ? record->entry.date : play->date,
                             .target = target},
                     NULL);
}

void play_record_win(Play *play) {
    play->win = record_game(play, ENTRY_SOLVE);
}

const Record *play_win_record(const Play *play) {
    return play->records && play->win ? records_find(play->records, play->win) : NULL;
}

uint64_t play_give_up(Play *play) {
    Game *game = &play->save.game;
    if (game_is_won(game) || !standing_is_at_stake(&game->attempt, game_time(game, play->now)))
        return 0;
    game->attempt.marks[MARK_GIVEN_UP] = true;
    return record_game(play, ENTRY_DNF);
}

void play_mark_assisted(Play *play) {
    Attempt *attempt = &play->save.game.attempt;
    if (attempt->marks[MARK_ASSISTED] || game_is_won(&play->save.game))
        return;
    play_give_up(play);
    attempt->marks[MARK_ASSISTED] = true;
    record_seen(play, &attempt->puzzle, true);
}

void play_note_help(Play *play, const Puzzle *puzzle) {
    const Game *game = &play->save.game;
    if (board_equal(&puzzle->start, &game->board) ||
        board_equal(&puzzle->start, &game->attempt.puzzle.start))
        play_mark_assisted(play);
    record_seen(play, puzzle, true);
}

// The guide would keep a new scramble out of the records, so it stays on only if it was asked for.
static void reconsider_guide(Play *play) {
    const Game *game = &play->save.game;
    if (!play->save.settings[SETTING_GUIDE] || game_is_at_goal(game))
        return;
    if (play->is_guide_for_next || standing_so_far(&game->attempt) != STANDING_COUNTED) {
        play_switch_guide(play, true);
    } else {
        play_switch_guide(play, false);
        message_append(&play->notice, " ",
                       "The guide is off, so this solve can count. " KEY("guide") " turns it on.");
    }
}

void play_reset(Play *play) {
    assist_free(&play->assist);
    play->assist = assist_new(play_puzzle(play));
    play->map = goal_map_for(&play_puzzle(play)->goal);
    play->guide = (Guide){0};
    play->aid = AID_NONE;
    play->to_confirm = NO_ACTION;
    play->scramble_moves.count = 0;
    play->win = 0;
    play->holds_clock = false;
    play->is_unsaved = true;
    play->games_begun++;
    reconsider_guide(play);
}

static Slip leave_game(Play *play) {
    const Game *game = &play->save.game;
    bool is_timed = game->running || play->holds_clock;
    bool was_paused = game->attempt.marks[MARK_PAUSED];
    return (Slip){
        .is_open = is_timed, .at = play->now, .was_paused = was_paused, .dnf = play_give_up(play)};
}

static void tell_of_shelving(Play *play, const Shelving *shelving) {
    play->notice =
        message("%s", shelving->is_kept
                          ? "Your unfinished game is kept: " KEY("bring-back") " brings it back."
                          : "");
    if (!shelving->has_dropped)
        return;
    Message loss = message("The shelf is full, so %s was dropped: it had the least in it, %s.",
                           shelving->is_kept ? "another" : "your last game",
                           text_count((size_t)shelving->dropped_moves, "move").text);
    message_append(&play->notice, " ", loss.text);
    if (shelving->dropped_moves > 0)
        record_seen(play, &shelving->dropped.puzzle, shelving->dropped.marks[MARK_ASSISTED]);
}

static void begin_game(Play *play, Game game) {
    Slip slip = leave_game(play);
    int shelved = play->save.shelved;
    Shelving shelving = save_begin(&play->save, game, play->now);
    // Scrambling twice is still one slip, so long as the shelf is as it was.
    if (shelving.is_kept || shelving.has_dropped || play->save.shelved != shelved)
        play->slip = shelving.is_kept ? slip : (Slip){0};
    tell_of_shelving(play, &shelving);
    play_reset(play);
}

void play_begin(Play *play, const Puzzle *puzzle) {
    begin_game(play, game_from(puzzle));
}

void play_begin_guided(Play *play, const Puzzle *puzzle) {
    play_begin(play, puzzle);
    play->notice = (Message){""};
    play_switch_guide(play, true);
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

void play_freely(Play *play, const Board *goal) {
    Puzzle puzzle = puzzle_from(goal, goal, ORIGIN_FREE);
    play_begin(play, &puzzle);
}

static bool is_slip(const Play *play) {
    return play->slip.is_open && play->now - play->slip.at <= SLIP_TIME;
}

// The clock is taken to have run on meanwhile, so that nothing is gained by it.
static void undo_slip(Play *play, Slip slip) {
    Game *game = &play->save.game;
    game_unpause(game, slip.at);
    game->attempt.marks[MARK_PAUSED] = slip.was_paused;
    if (slip.dnf) {
        game->attempt.marks[MARK_GIVEN_UP] = false;
        play_edit_records(play, ENTRY_DELETE, slip.dnf);
    }
    play->notice = message("Brought back. The clock ran on, so the solve stands.");
}

static void take_from_shelf(Play *play, int index) {
    Slip slip = play->slip;
    bool was_slip = is_slip(play) && index == slip.index;
    Slip next = leave_game(play);
    save_bring_back(&play->save, index, play->now);
    play->slip = next;
    play->slip.index = play->save.shelved - 1;
    play->slip.is_open &=
        play->save.shelved > 0 && play->save.shelf[play->slip.index].attempt.count > 0;
    if (was_slip) {
        undo_slip(play, slip);
    } else {
        game_mark_resumed(&play->save.game);
        play->notice = message(
            "Brought back.%s",
            play->save.shelved > 0 ? " " KEY("bring-back") " again gives the next one." : "");
    }
    play_reset(play);
}

void play_bring_back(Play *play) {
    if (play->save.shelved == 0)
        play->notice = message("No unfinished game has been set aside.");
    else
        take_from_shelf(play, is_slip(play) ? play->slip.index : 0);
}

static bool make_scramble(Play *play, Puzzle *puzzle, Moves *moves) {
    if (puzzle_scramble(puzzle, moves))
        return true;
    play->notice = message("There is no memory for a scramble.");
    return false;
}

void play_scramble(Play *play, const Board *goal, Origin origin, Depth depth, uint64_t seed) {
    Puzzle puzzle = {.origin = origin, .depth = depth, .seed = seed, .goal = *goal};
    Moves moves = {0};
    if (make_scramble(play, &puzzle, &moves))
        play_begin(play, &puzzle);
    else
        moves.count = 0;
    moves_free(&play->scramble_moves);
    play->scramble_moves = moves;
}

// Goes on with today's puzzle if it has been begun.
void play_daily(Play *play, const Board *goal) {
    Puzzle puzzle = {.origin = ORIGIN_DAILY,
                     .depth = DEPTH_FULL,
                     .seed = date_number(play->date),
                     .goal = *goal};
    Moves moves = {0};
    bool ok = make_scramble(play, &puzzle, &moves);
    moves_free(&moves);
    if (!ok || (play_puzzle(play)->origin == ORIGIN_DAILY &&
                puzzle_same_boards(play_puzzle(play), &puzzle) && !game_is_won(&play->save.game)))
        return;
    int index = save_find(&play->save, &puzzle);
    if (index == UNKNOWN)
        play_begin(play, &puzzle);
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
