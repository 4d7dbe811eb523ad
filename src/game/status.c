#include "fifteen/game/status.h"

#include "fifteen/base/date.h"
#include "fifteen/game/guide_words.h"

static void add_standing(const PlayView *view, Text *text) {
    const Record *record = view->win;
    Standing standing = view->standing;
    if (standing != STANDING_COUNTED)
        text_add(text, "\n" QUIET("Not counted in the records: %s."), standing_reason(standing));
    else if (record && record->bests && !record->is_deleted)
        text_add(text, "\n" ACCENT("New best:") " %s.", stats_bests_write(record->bests).text);
}

static void add_result(const PlayView *view, Text *text) {
    const Attempt *attempt = &view->game->attempt;
    Par par = view->par;
    AttemptCounts counts = attempt_count(attempt);
    const Record *record = view->win;
    bool is_series = attempt->puzzle.series.kind != SERIES_NONE;
    if (record)
        counts = record->totals;
    text_add(text, GOOD("Solved") " in " STRONG("%s"), time_write(view->clock, 3).text);
    if (record || !is_series)
        text_add(text, ", with %s", text_count((size_t)counts.moves, "move").text);
    text_add(text, counts.undos > 0 ? " and %s!" : "!",
             text_count((size_t)counts.undos, "undo").text);
    if (is_series && record) {
        text_add(text, " The boards took ");
        records_write_series(view->records, record->entry.id, text);
        text_add(text, " seconds.");
    } else if (!is_series && par.is_proven) {
        text_add(text, " The best possible is %d.", par.moves);
    } else if (!is_series && par.moves != UNKNOWN) {
        text_add(text, " The best known is %d.", min_int(par.moves, counts.moves));
    }
    if (!is_series && attempt->stopped > 0 && view->standing == STANDING_COUNTED)
        text_add(text, " With pauses, the records have %s.",
                 time_write(attempt_time(attempt), 3).text);
    add_standing(view, text);
}

static Message moves_to_go(const AidedGame *aided) {
    Message count = text_count((size_t)aided_path(aided).count, "move");
    if (!aided_follows_guide(aided))
        return message(
            "%s to go%s", count.text,
            aided->plan.moves.count == aided->plan.lower_bound ? "" : ", not proven shortest");
    return aided_step(aided) ? message("%s to go in this step", count.text)
                             : message("It is unsolvable, but this gets as near as one can");
}

Message status_hint(const Settings *settings, const Board *board, Direction move, bool names_keys) {
    Action action = ACTION_MOVES[notation_turn(settings_arrows(settings), move)];
    return names_keys ? message("press " KEY("%s") " to slide %d", ACTION_INFO[action].name,
                                board_next_tile(board, move))
                      : move_words(board, move);
}

static void add_aid(const PlayView *view, bool names_keys, Text *text) {
    const AidedGame *aided = view->aided;
    Direction move;
    if (aided_awaits_plan(aided))
        text_add(text, "Thinking...");
    else if (aided_hint(aided, &move))
        text_add(text, STRONG("Hint:") " %s. %s. " KEY("hint") " plays it.",
                 status_hint(view->settings, view->board, move, names_keys).text,
                 moves_to_go(aided).text);
    else
        text_add(text, STRONG("%s.") " %s. Any key stops.",
                 aided->aid == AID_AUTO ? "Auto-solve" : "Watch", moves_to_go(aided).text);
}

void status_write_guide(const PlayView *view, Guidance level, Text *text) {
    const AidedGame *aided = view->aided;
    text_add(text, STRONG("Guide: %s.") "\n%s",
             stage_name(&aided->map, aided->guide.step.stage).text,
             guide_advice(&aided->guide, &aided->map, level).text);
}

// Free sliding has the same words wherever the tiles are, so that they do not flicker.
static void add_invitation(const PlayView *view, bool names_keys, Text *text) {
    bool is_untouched = view->game->attempt.count == 0;
    if (is_untouched && view->is_first_run)
        text_add(text, "The aim is to slide scrambled tiles back into this order.\n");
    text_add(text, KEY("scramble") " scrambles the tiles. Until then, %s.",
             names_keys ? "the arrows slide them" : "they slide freely");
    if (!is_untouched)
        text_add(text, "\n" KEY("take-position") " makes a position of your own the puzzle.");
    else if (view->has_shelved_game)
        text_add(text, "\n" KEY("bring-back") " brings back an unfinished game.");
}

void status_write(const PlayView *view, bool names_keys, Text *text) {
    const Game *game = view->game;
    if (game_is_won(game))
        add_result(view, text);
    else if (view->aided->aid != AID_NONE)
        add_aid(view, names_keys, text);
    else if (aided_step(view->aided))
        text_add(
            text, "%s",
            guide_remark_words(&view->aided->guide, view->aided->guidance, ACTION_TAKE_BACK).text);
    else if (!game_is_puzzle(game))
        add_invitation(view, names_keys, text);
    else if (!game_is_solvable(view->game))
        text_add(text, "No moves can solve this layout: " KEY("explain") " shows why.");
    else if (!game->running)
        text_add(text, QUIET("The clock %s."),
                 game_is_begun(game) ? "goes on with your next move"
                                     : "starts with your first move");
}

Message status_kind(const PlayView *view) {
    const Attempt *attempt = &view->game->attempt;
    const Puzzle *puzzle = &attempt->puzzle;
    Message kind = {""};
    if (puzzle->origin == ORIGIN_FREE)
        return kind;
    if (puzzle->origin != ORIGIN_SCRAMBLE || puzzle->depth != DEPTH_FULL)
        kind = message("%s", puzzle_kind(puzzle));
    if (puzzle->series.kind != SERIES_NONE)
        kind = message("board %d of %d", puzzle->series.index + 1, puzzle->series.length);
    if (attempt->marks[MARK_ASSISTED] || attempt->marks[MARK_RETRY])
        message_append(&kind, ", ",
                       MARK_NAMES[attempt->marks[MARK_ASSISTED] ? MARK_ASSISTED : MARK_RETRY]);
    else if (view->standing == STANDING_SEEN_BEFORE)
        message_append(&kind, ", ", "seen before");
    else if (attempt->marks[MARK_RESUMED] && puzzle_is_full(puzzle))
        message_append(&kind, ", ", MARK_NAMES[MARK_RESUMED]);
    return kind;
}
