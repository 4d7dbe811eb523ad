#include "play_panel.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"

// A pane this low lies under the board, and has one row for the score.
enum { LOW_PANE = 7, SCORE_ROWS = 5 };

static void add_score(const PlayView *view, bool is_one_line, Text *text) {
    const Game *game = view->game;
    const char *between = is_one_line ? "  " : "\n";
    int width = is_one_line ? 0 : 6;
    text_add(text, QUIET("%-*s ") STRONG("%d"), width, "Moves", game->played);
    if (!game_is_puzzle(game))
        return;
    if (game_undos(game) > 0)
        text_add(text, QUIET(", %s"), text_count((size_t)game_undos(game), "undo").text);
    if (view->settings->values[SETTING_CLOCK])
        text_add(text, "%s" QUIET("%-*s ") STRONG("%s"), between, width, "Time",
                 time_write(view->clock, 1).text);
    if (view->par.moves != UNKNOWN)
        text_add(text, "%s" QUIET("%-*s ") "%d" QUIET("%s"), between, width, "Par", view->par.moves,
                 view->par.is_proven ? "" : " or less");
}

// Until a session is begun, all of the records are one.
static void add_session(const Records *records, const Category *category, Text *text) {
    enum { AVERAGES_SHOWN = 2, TIMES_SHOWN = 5 };
    bool has_session = records->sessions > 0;
    const Stats *stats = has_session ? &category->session : &category->all_time;
    text_add(text, "\n" QUIET("Count  ") "%d%s", stats_attempts(stats),
             has_session ? " this session" : "");
    for (int i = 0; i < AVERAGES_SHOWN; i++)
        text_add(text, "\n" QUIET("ao%-5d") "%s", AVERAGE_SPANS[i],
                 stats_average_write(stats, i, false).text);
    for (int i = 0; i < min_int(stats_attempts(stats), TIMES_SHOWN); i++)
        text_add(text, "\n" QUIET("%-7s") "%s", i == 0 ? "Last" : "",
                 stats_time_write(stats->recent[i]).text);
    text_add(text, "\n" QUIET("Pace   ") "%s moves/s",
             stats_pace_write(stats->total_moves, stats->total_time).text);
}

static void add_records(const PlayView *view, Text *text) {
    static const Category NO_SOLVES;
    const Category *category = view->category ? view->category : &NO_SOLVES;
    const Stats *all_time = &category->all_time;
    if (all_time->counted > 0)
        text_add(text, "\n" QUIET("Best   ") "%s",
                 settings_write_time(view->settings, all_time->best_time).text);
    if (view->records && settings_are_speed(view->settings))
        add_session(view->records, category, text);
}

static void add_invariant(const Board *board, bool is_roomy, Text *text) {
    Inversions working = solvability_inversions(board);
    if (is_roomy) {
        text_add(text, "\n\n");
        explain_inversions_total(board, text);
        text_add(text, QUIET(INVERSION_MEANING));
        return;
    }
    text_add(text, "\n" QUIET("Inversions") " %d", working.sum);
    if (working.row_counts)
        text_add(text, " + row %d is %d", working.row, working.total);
    text_add(text, ", " STRONG("%s"), explain_parity(working.total));
}

static bool is_goal_worth_showing(const PlayView *view, Rect pane) {
    Size size = view->goal->size;
    bool fits = pane.width >= 3 * size.width && pane.height >= SCORE_ROWS + size.height;
    return fits && !goal_is_standard(view->goal) && !game_is_at_goal(view->game);
}

// The words of a win have the score in them.
void play_panel_write(const PlayView *view, Rect pane, Text *text) {
    bool is_low = pane.height <= LOW_PANE;
    bool is_won = game_is_won(view->game);
    bool is_guided = aided_step(view->aided);
    if (!is_won)
        add_score(view, is_low, text);
    if (!is_low && !is_guided && (!is_won || settings_are_speed(view->settings)))
        add_records(view, text);
    if (view->settings->values[SETTING_INVARIANT]) {
        add_invariant(view->board, pane.height > 14 && !is_guided, text);
    } else if (!is_guided && is_goal_worth_showing(view, pane)) {
        text_add(text, "\n\n" QUIET("Goal") "\n");
        board_write_grid(view->goal, text);
    }
}
