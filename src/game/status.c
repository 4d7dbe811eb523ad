#include "fifteen/game/status.h"

#include "fifteen/game/guide_words.h"
#include "fifteen/game/win_words.h"
#include "fifteen/records/daily.h"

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
    // With its key named, a hint ends in a tile, which must not run into the count of moves.
    const char *after_move = names_keys ? "\n" : " ";
    Direction move;
    if (aided_step(aided) && aided->aid != AID_AUTO)
        text_add(text, "%s\n\n", guide_advice(&aided->guide, &aided->map, aided->guidance).text);
    if (aided_awaits_plan(aided))
        text_add(text, "Thinking...");
    else if (aided_hint(aided, &move))
        text_add(text, STRONG("Hint:") " %s.%s%s. " KEY("hint") " plays it.",
                 status_hint(view->settings, view->board, move, names_keys).text, after_move,
                 moves_to_go(aided).text);
    else
        text_add(text, STRONG("%s.") " %s. Any key stops.",
                 aided->aid == AID_AUTO ? "Auto-solve" : "Watch", moves_to_go(aided).text);
}

void status_write_guide(const AidedGame *aided, Guidance level, Action go_back, Text *text) {
    const Guide *guide = &aided->guide;
    Message remark = guide_remark_words(guide, aided->guidance, go_back);
    if (guide_remark(guide, aided->guidance) == REMARK_MOVED_FINISHED) {
        text_add(text, "%s", remark.text);
        return;
    }
    text_add(text, STRONG("%s"), guide_advice(guide, &aided->map, level).text);
    if (*remark.text)
        text_add(text, "\n\n%s", remark.text);
}

// The one thing to offer beside a scramble, if there is one.
static Message offer(const PlayView *view) {
    if (view->game->attempt.count > 0)
        return message(KEY("take-position") " makes this position the puzzle.");
    if (view->has_shelved_game)
        return message(KEY("bring-back") " brings back an unfinished game.");
    if (!view->records)
        return NO_MESSAGE;
    if (!records_last_solve(view->records))
        return message("New to it? " KEY("small-board") " gives a 3x3 board, and " KEY(
            "lessons") " teaches the way.");
    Streak streak = daily_streak(view->records, view->date);
    if (streak.is_done)
        return message("Today's puzzle is done. Your streak is %s.",
                       text_count((size_t)streak.days, "day").text);
    if (streak.days > 0)
        return message(KEY("daily") " gives today's puzzle. Your streak is %s.",
                       text_count((size_t)streak.days, "day").text);
    return message(KEY("daily") " gives today's puzzle.");
}

static void add_invitation(const PlayView *view, Text *text) {
    text_add(text, KEY("scramble") " scrambles the tiles. Then slide them back into order.");
    Message more = offer(view);
    if (*more.text)
        text_add(text, "\n\n%s", more.text);
}

void status_write(const PlayView *view, bool names_keys, Text *text) {
    const Game *game = view->game;
    if (game_is_won(game))
        win_write(view, text);
    else if (view->aided->aid != AID_NONE)
        add_aid(view, names_keys, text);
    else if (aided_step(view->aided))
        status_write_guide(view->aided, view->aided->guidance, ACTION_TAKE_BACK, text);
    else if (!game_is_puzzle(game))
        add_invitation(view, text);
    else if (!game_is_solvable(game))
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
