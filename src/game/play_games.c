#include "fifteen/game/play_games.h"

#include "fifteen/base/date.h"
#include "fifteen/base/markup.h"
#include "fifteen/game/play_aids.h"
#include "fifteen/game/play_history.h"

enum { SLIP_TIME = 10000 }; // milliseconds in which replacing a game can be taken back

// The guide would keep a new scramble out of the records, so it stays on only if it was asked for.
static void reconsider_guide(Play *play) {
    const Game *game = &play->save.game;
    if (!play->save.is_guide_on || game_is_at_goal(game))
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
        play_record_seen(play, &shelving->dropped.puzzle, shelving->dropped.marks[MARK_ASSISTED]);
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
    play->notice = NO_MESSAGE;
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

void play_scramble(Play *play, const Board *goal, Origin origin, Depth depth, uint64_t seed) {
    Puzzle puzzle = {.origin = origin, .depth = depth, .seed = seed, .goal = *goal};
    Moves moves = {0};
    puzzle_scramble(&puzzle, &moves);
    play_begin(play, &puzzle);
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
    puzzle_scramble(&puzzle, &moves);
    moves_free(&moves);
    if (play_puzzle(play)->origin == ORIGIN_DAILY &&
        puzzle_same_boards(play_puzzle(play), &puzzle) && !game_is_won(&play->save.game))
        return;
    int index = save_find(&play->save, &puzzle);
    if (index == UNKNOWN)
        play_begin(play, &puzzle);
    else
        take_from_shelf(play, index);
}
