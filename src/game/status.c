#include "fifteen/game/status.h"

#include "fifteen/base/date.h"

static void add_standing(const Play *play, Text *text) {
    const Record *record = play_win_record(play);
    Standing standing = record ? record->standing : play_standing(play);
    if (standing != STANDING_COUNTED)
        text_add(text, "\n" QUIET("Not counted in the records: %s."), standing_reason(standing));
    else if (record && record->bests && !record->is_deleted)
        text_add(text, "\n" ACCENT("New best:") " %s.", stats_bests_write(record->bests).text);
}

static void add_result(const Play *play, Text *text) {
    const Attempt *attempt = &play_game(play)->attempt;
    Par par = play_aids(play)->par;
    AttemptCounts counts = attempt_count(attempt);
    const Record *record = play_win_record(play);
    bool is_series = attempt->puzzle.series.kind != SERIES_NONE;
    if (record)
        counts = record->totals;
    text_add(text, GOOD("Solved") " in " STRONG("%s"), time_write(play_clock(play), 3).text);
    if (record || !is_series)
        text_add(text, ", with %s", text_count((size_t)counts.moves, "move").text);
    text_add(text, counts.undos > 0 ? " and %s!" : "!",
             text_count((size_t)counts.undos, "undo").text);
    if (is_series && record) {
        text_add(text, " The boards took ");
        records_write_series(play_records(play), record->entry.id, text);
        text_add(text, " seconds.");
    } else if (!is_series && par.is_proven) {
        text_add(text, " The best possible is %d.", par.moves);
    } else if (!is_series && par.moves != UNKNOWN) {
        text_add(text, " The best known is %d.", min_int(par.moves, counts.moves));
    }
    if (!is_series && attempt->stopped > 0 && play_standing(play) == STANDING_COUNTED)
        text_add(text, " With pauses, the records have %s.",
                 time_write(attempt_time(attempt), 3).text);
    add_standing(play, text);
}

static Message moves_to_go(const Aids *aids) {
    Message count = text_count((size_t)aids_path(aids).count, "move");
    if (!aids_go_by_hand(aids))
        return message("%s to go%s", count.text,
                       solution_is_shortest(&aids->plan.solution) ? "" : ", not proven shortest");
    return aids_step(aids) ? message("%s to go in this step", count.text)
                           : message("It is unsolvable, but this gets as near as one can");
}

Message status_hint(const Play *play, const Board *board, Direction move, bool names_keys) {
    Action action = ACTION_MOVES[notation_turn(play_arrows(play), move)];
    return names_keys ? message("press " KEY("%s") " to slide %d", ACTION_INFO[action].name,
                                board_next_tile(board, move))
                      : move_words(board, move);
}

static void add_aid(const Play *play, bool names_keys, Text *text) {
    const Aids *aids = play_aids(play);
    Direction move;
    if (!aids_go_by_hand(aids) && !aids->has_plan)
        text_add(text, "Thinking...");
    else if (aids_hint(aids, &move))
        text_add(text, STRONG("Hint:") " %s. %s. " KEY("hint") " plays it.",
                 status_hint(play, play_board(play), move, names_keys).text,
                 moves_to_go(aids).text);
    else
        text_add(text, STRONG("%s.") " %s. Any key stops.",
                 aids->running == AID_AUTO ? "Auto-solve" : "Watch", moves_to_go(aids).text);
}

void status_write_guide(const Play *play, Guidance level, Text *text) {
    const Aids *aids = play_aids(play);
    text_add(text, STRONG("Guide: %s.") "\n%s", stage_name(&aids->map, aids->guide.step.stage).text,
             guide_advice(&aids->guide, &aids->map, level).text);
}

// Free sliding has the same words wherever the tiles are, so that they do not flicker.
static void add_invitation(const Play *play, bool names_keys, Text *text) {
    bool is_untouched = play_game(play)->attempt.count == 0;
    if (is_untouched && play_save(play)->is_first_run)
        text_add(text, "The aim is to slide scrambled tiles back into this order.\n");
    text_add(text, KEY("scramble") " scrambles the tiles. Until then, %s.",
             names_keys ? "the arrows slide them" : "they slide freely");
    if (!is_untouched)
        text_add(text, "\n" KEY("take-position") " makes a position of your own the puzzle.");
    else if (play_shelved(play) > 0)
        text_add(text, "\n" KEY("bring-back") " brings back an unfinished game.");
}

void status_write(const Play *play, bool names_keys, Text *text) {
    const Game *game = play_game(play);
    if (game_is_won(game))
        add_result(play, text);
    else if (play_aids(play)->running != AID_NONE)
        add_aid(play, names_keys, text);
    else if (aids_step(play_aids(play)))
        text_add(text, "%s",
                 guide_remark(&play_aids(play)->guide, play_guidance(play), ACTION_TAKE_BACK).text);
    else if (!game_is_puzzle(game))
        add_invitation(play, names_keys, text);
    else if (!game_is_solvable(play_game(play)))
        text_add(text, "No moves can solve this layout: " KEY("explain") " shows why.");
    else if (!game->running)
        text_add(text, QUIET("The clock %s."),
                 game_is_begun(game) ? "goes on with your next move"
                                     : "starts with your first move");
}

Message status_kind(const Play *play) {
    const Attempt *attempt = &play_game(play)->attempt;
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
    else if (play_standing(play) == STANDING_SEEN_BEFORE)
        message_append(&kind, ", ", "seen before");
    else if (attempt->marks[MARK_RESUMED] && puzzle_is_full(puzzle))
        message_append(&kind, ", ", MARK_NAMES[MARK_RESUMED]);
    return kind;
}
