#include "fifteen/game/play_words.h"

#include "fifteen/base/date.h"
#include "fifteen/base/markup.h"
#include "fifteen/game/play_aids.h"

Message play_words_counts(const AttemptCounts *counts, int64_t time) {
    Message words = message("%s in %s", text_count((size_t)counts->moves, "move").text,
                            text_count((size_t)counts->slides, "slide").text);
    if (counts->undos > 0)
        words = message("%s and %s", words.text, text_count((size_t)counts->undos, "undo").text);
    if (time > 0)
        words = message("%s, %s a second", words.text,
                        stats_pace_write(attempt_moves_made(counts), time).text);
    return words;
}

static void add_standing(const Play *play, Text *text) {
    const Record *record = play_win_record(play);
    Standing standing = record ? record->standing : standing_so_far(&play->save.game.attempt);
    if (standing != STANDING_COUNTED)
        text_add(text, "\n" QUIET("Not counted in the records: %s."), standing_reason(standing));
    else if (record && record->bests && !record->is_deleted)
        text_add(text, "\n" ACCENT("New best:") " %s.", stats_bests_write(record->bests).text);
}

static void add_result(const Play *play, Text *text) {
    const Attempt *attempt = &play->save.game.attempt;
    const Assist *assist = &play->assist;
    AttemptCounts counts = attempt_count(attempt);
    text_add(text, GOOD("Solved") " in " STRONG("%s") "! %s.", time_write(attempt->elapsed, 3).text,
             play_words_counts(&counts, attempt->elapsed).text);
    if (assist->is_par_proven)
        text_add(text, " The best possible is %d.", assist->par);
    else if (assist->par != UNKNOWN)
        text_add(text, " The best known is %d.", min_int(assist->par, counts.moves));
    add_standing(play, text);
}

static Message moves_to_go(const Play *play) {
    const Solution *solution = &play->assist.plan.solution;
    if (!play_aid_is_by_hand(play))
        return message("%s to go%s", text_count((size_t)solution->moves.count, "move").text,
                       solution_is_shortest(solution) ? "" : ", not proven shortest");
    if (!play_is_solvable(play) && !play_is_guiding(play))
        return message("It is unsolvable, but this gets as near as one can");
    return message("%s to go in this step",
                   text_count((size_t)guide_path(&play->guide).count, "move").text);
}

static void add_aid(const Play *play, Text *text) {
    Direction move;
    if (!play_aid_is_by_hand(play) && !play->assist.has_plan)
        text_add(text, "Thinking...");
    else if (play_hint(play, &move))
        text_add(text, STRONG("Hint: %s.") " %s. " KEY("hint") " plays it.",
                 move_words(&play->save.game.board, move).text, moves_to_go(play).text);
    else
        text_add(text, STRONG("%s.") " %s. Any key stops.",
                 play->aid == AID_AUTO ? "Auto-solve" : "Watch", moves_to_go(play).text);
}

void play_words_guide(const Play *play, Text *text) {
    const HandStep *step = &play->guide.step;
    text_add(text, STRONG("Guide: %s.") "\n%s", stage_name(&play->map, step->stage).text,
             hand_step_advice(&play->map, step).text);
}

static void add_invitation(const Play *play, Text *text) {
    if (play->save.version == 0)
        text_add(text, "The aim is to slide scrambled tiles back into this order.\n");
    text_add(text, KEY("scramble") " scrambles the tiles. Until then they slide freely.");
    if (play->save.shelved > 0)
        text_add(text, "\n" KEY("bring-back") " brings back an unfinished game.");
}

void play_words_status(const Play *play, Text *text) {
    const Game *game = &play->save.game;
    if (game_is_won(game))
        add_result(play, text);
    else if (play->aid != AID_NONE)
        add_aid(play, text);
    else if (game_is_at_goal(game))
        add_invitation(play, text);
    else if (play_is_guiding(play))
        return;
    else if (play_puzzle(play)->origin == ORIGIN_FREE)
        text_add(text, KEY("take-position") " makes this position the puzzle.");
    else if (!play_is_solvable(play))
        text_add(text, "No moves can solve this layout: " KEY("explain") " shows why.");
    else if (!game->running && !play->is_hidden)
        text_add(text, QUIET("The clock %s."),
                 game->attempt.count > 0 ? "goes on with your next move"
                                         : "starts with your first move");
}

Message play_words_kind(const Play *play) {
    const Attempt *attempt = &play->save.game.attempt;
    const Puzzle *puzzle = &attempt->puzzle;
    Message kind = {""};
    if (puzzle->origin == ORIGIN_FREE)
        return kind;
    if (puzzle->origin != ORIGIN_SCRAMBLE || puzzle->depth != DEPTH_FULL)
        kind = message("%s", puzzle_kind(puzzle));
    if (attempt->marks[MARK_ASSISTED] || attempt->marks[MARK_RETRY])
        message_append(&kind, ", ",
                       MARK_NAMES[attempt->marks[MARK_ASSISTED] ? MARK_ASSISTED : MARK_RETRY]);
    else if (standing_so_far(attempt) == STANDING_RESUMED)
        message_append(&kind, ", ", MARK_NAMES[MARK_RESUMED]);
    return kind;
}
