#include "fifteen/game/win_words.h"

#include "fifteen/board/goal.h"
#include "fifteen/records/daily.h"

static const Attempt *attempt_of(const PlayView *view) {
    return &view->game->attempt;
}

static bool is_race(const PlayView *view) {
    return attempt_of(view)->puzzle.series.kind != SERIES_NONE;
}

static AttemptCounts counts_of(const PlayView *view) {
    return view->win ? view->win->totals : attempt_count(attempt_of(view));
}

// A race has its total of moves only once it is in the records.
static Message time_and_moves(const PlayView *view) {
    Message time = settings_write_time(view->settings, view->clock);
    AttemptCounts counts = counts_of(view);
    if (is_race(view) && !view->win)
        return time;
    Message words =
        message("%s, with %s", time.text, text_count((size_t)counts.moves, "move").text);
    if (counts.undos > 0)
        message_append(&words, " and ", text_count((size_t)counts.undos, "undo").text);
    return words;
}

static void add_comparison(const PlayView *view, Text *text) {
    if (is_race(view) && view->win) {
        text_add(text, "\nThe boards took ");
        records_write_series(view->records, view->win->entry.id, text);
        text_add(text, " seconds.");
    }
    if (is_race(view))
        return;
    int known = min_int(view->par.moves, counts_of(view).moves);
    if (view->hand_moves != UNKNOWN) {
        text_add(text, "\nThe hand method takes %d.", view->hand_moves);
        known = min_int(known, view->hand_moves);
    }
    if (view->par.is_proven)
        text_add(text, "\nThe best possible is %d.", view->par.moves);
    else if (view->par.moves != UNKNOWN)
        text_add(text, "\nThe best known is %d.", known);
}

// A casual player is not told what they know: that they had help, or chose an easy board.
static void add_standing(const PlayView *view, Text *text) {
    bool is_speed = settings_are_speed(view->settings);
    bool is_evident = view->standing == STANDING_ASSISTED || view->standing == STANDING_NOT_FULL;
    if (!is_race(view) && attempt_of(view)->stopped > 0)
        text_add(text, "\n\nWith pauses, the records have %s.",
                 settings_write_time(view->settings, attempt_time(attempt_of(view))).text);
    if (view->standing != STANDING_COUNTED) {
        if (is_speed || !is_evident)
            text_add(text, "\n\n" QUIET("Not counted in the records: %s."),
                     standing_reason(view->standing));
        return;
    }
    unsigned bests = view->win && !view->win->is_deleted ? view->win->bests : 0;
    if (!is_speed)
        bests &= 1U << BEST_TIME | 1U << BEST_MOVES;
    if (bests)
        text_add(text, "\n\n" ACCENT("New best:") " %s.", stats_bests_write(bests).text);
}

static const char *next_step(const PlayView *view, Streak streak) {
    const Attempt *attempt = attempt_of(view);
    const Puzzle *puzzle = &attempt->puzzle;
    bool took_long_way = view->hand_moves != UNKNOWN && view->game->played > 2 * view->hand_moves;
    if (attempt->marks[MARK_ASSISTED])
        return "Next, try one with less help: " KEY("scramble") " scrambles.";
    if (puzzle->origin == ORIGIN_SCRAMBLE && puzzle->depth != DEPTH_FULL)
        return "Next, " KEY("depth") " makes the scrambles harder.";
    if (took_long_way && !progress_is_done(view->lessons, LONG_SNAKE_LESSON))
        return "Next, " KEY("lessons") " teaches a shorter way.";
    if (size_cells(puzzle->goal.size) < size_cells(DEFAULT_SIZE))
        return "Next, " KEY("size") " gives a larger board.";
    if (!streak.is_done)
        return "Next, " KEY("daily") " gives today's puzzle.";
    return "Next, " KEY("scramble") " gives another.";
}

static bool is_daily(const PlayView *view) {
    return attempt_of(view)->puzzle.origin == ORIGIN_DAILY;
}

void win_write(const PlayView *view, Text *text) {
    Streak streak = daily_streak(view->records, view->date);
    text_add(text, GOOD("Solved") " in %s!", time_and_moves(view).text);
    add_comparison(view, text);
    add_standing(view, text);
    if (is_daily(view) && streak.is_done)
        text_add(text, "\n\nToday's puzzle is done. Your streak is %s. " KEY("share") " shares it.",
                 text_count((size_t)streak.days, "day").text);
    else if (!settings_are_speed(view->settings))
        text_add(text, "\n\n%s", next_step(view, streak));
}

// A goal that has no name would fill the line with its layout.
static Message short_name(Contest contest) {
    if (goal_kind(&contest.goal) != GOAL_CUSTOM)
        return contest_name(&contest);
    contest.goal = goal_standard(contest.goal.size);
    return message("%s, custom goal", contest_name(&contest).text);
}

Message win_line(const PlayView *view) {
    Message name = short_name(view->contest);
    int date = (int)attempt_of(view)->puzzle.seed;
    if (is_daily(view))
        name = message("daily %04d-%02d-%02d, %s", date / 10000, date / 100 % 100, date % 100,
                       name.text);
    Message line = message("fifteen %s: %s", name.text, time_and_moves(view).text);
    if (view->standing == STANDING_ASSISTED)
        message_append(&line, ", ", "assisted");
    if (view->standing == STANDING_RETRY || view->standing == STANDING_SEEN_BEFORE)
        message_append(&line, ", ", "not at the first try");
    Streak streak = daily_streak(view->records, view->date);
    if (is_daily(view) && streak.days > 1)
        message_append(&line, ", ", message("streak %d", streak.days).text);
    return line;
}
