// Bests, averages and the list of solves, a goal at a time.
#include "screens.h"
#include "tui/widgets/chart.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"

#include <string.h>

// A wide window shows the first two together.
typedef enum { PANE_SUMMARY, PANE_LIST, PANE_PROGRESS, PANES } Pane;

typedef struct {
    Board goal;
    int chosen; // counting back from the latest attempt
    Pane pane;
} RecordsScreen;

enum { SUMMARY_WIDTH = 33, LIST_WIDTH = 40, ROWS_MAX = 24, BARS_MAX = 120 };

// NULL if there is none.
static const Record *chosen_record(const App *app, const RecordsScreen *screen) {
    const Records *records = play_records(app->play);
    const Record *record = records ? records_previous(records, &screen->goal, NULL) : NULL;
    for (int back = 0; record && back < screen->chosen; back++)
        record = records_previous(records, &screen->goal, record);
    return record;
}

static bool is_window_wide(const App *app) {
    return app->body_width >= SUMMARY_WIDTH + LIST_WIDTH;
}

typedef enum {
    ROW_SOLVES,
    ROW_COUNTED,
    ROW_DNFS,
    ROW_BEST,
    ROW_FEWEST,
    ROW_PACE,
    ROW_OVER_PAR,
    ROW_AVERAGES
} SummaryRow;

// After ROW_AVERAGES, each average has two rows: its present value, and its best.
static Message figure(const Stats *stats, int row) {
    if (row >= ROW_AVERAGES)
        return stats_average_write(stats, (row - ROW_AVERAGES) / 2, (row - ROW_AVERAGES) % 2);
    if (row <= ROW_DNFS)
        return message("%d", (int[]){stats->solves, stats->counted, stats->dnfs}[row]);
    if (stats->counted == 0 || (row == ROW_OVER_PAR && stats->with_par == 0))
        return message("-");
    if (row == ROW_BEST)
        return time_write(stats->best_time, 3);
    if (row == ROW_PACE)
        return stats_pace_write(stats->total_moves, stats->total_time);
    return row == ROW_FEWEST ? message("%d", stats->fewest_moves)
                             : message("%.1f", (double)stats->total_over_par / stats->with_par);
}

static void draw_summary(Page *page, const Category *category, Rect area) {
    static const char *const LABELS[ROW_AVERAGES] = {
        "Solves", "Counted", "Given up", "Best time", "Fewest moves", "Moves/second", "Over par"};
    bool has_session = play_records(page->app->play)->has_session;
    Text text = {0};
    text_add(&text, QUIET("%13s%-10s%s") "\n", "", "All time", has_session ? "Session" : "");
    for (int row = 0; row < ROW_AVERAGES + 2 * AVERAGES; row++) {
        int average = max_int(row - ROW_AVERAGES, 0) / 2;
        if ((row == ROW_DNFS && category->all_time.dnfs == 0) ||
            (average > 0 && stats_attempts(&category->all_time) < AVERAGE_SPANS[average]))
            continue;
        Message label = row < ROW_AVERAGES
                            ? message("%s", LABELS[row])
                            : message("%sao%d", (row - ROW_AVERAGES) % 2 ? "Best " : "",
                                      AVERAGE_SPANS[average]);
        text_add(&text, QUIET("%-13s") "%-10s%s\n", label.text,
                 figure(&category->all_time, row).text,
                 has_session ? figure(&category->session, row).text : "");
    }
    page_text_in(page, area, &text);
}

static Message list_line(const Record *record) {
    const AttemptCounts *counts = &record->counts;
    Message date = date_write_local(record->entry.date);
    const char *without_year = date.text + strcspn(date.text, "-") + (*date.text != '\0');
    return message("%-5.5s %11s %5d %6d %6.5s%s", without_year,
                   stats_time_write(record_time(record)).text, counts->moves, counts->slides,
                   stats_pace_write(attempt_moves_made(counts), record->entry.attempt.elapsed).text,
                   record->standing == STANDING_COUNTED ? "" : "*");
}

static void draw_list(const App *app, const RecordsScreen *screen, Rect area) {
    int rows = max_int(area.height - 1, 1);
    int first = screen->chosen / rows * rows;
    const Record *record = NULL;
    rich_text_draw(area, QUIET("  Date         Time Moves Slides Moves/s"));
    for (int back = 0; back < first + rows &&
                       (record = records_previous(play_records(app->play), &screen->goal, record));
         back++)
        if (back >= first)
            rich_text_draw(
                rect_row(area, 1 + back - first),
                message(back == screen->chosen ? ACCENT("• %s") : "  %s", list_line(record).text)
                    .text);
}

// Each bar is the mean of an equal share of the counted solves.
static void draw_progress(const Records *records, const Category *category, Rect area) {
    int solves = category->all_time.counted;
    int bars = min_int(solves, min_int(area.width / 2, BARS_MAX));
    int64_t means[BARS_MAX] = {0};
    int counts[BARS_MAX] = {0};
    int64_t dates[2] = {0};
    int64_t index = solves;
    for (const Record *record = NULL;
         (record = records_previous(records, &category->goal, record));)
        if (entry_is_solve(&record->entry) && record->standing == STANDING_COUNTED) {
            dates[index-- == solves] = record->entry.date;
            means[index * bars / solves] += record_time(record);
            counts[index * bars / solves]++;
        }
    for (int bar = 0; bar < bars; bar++)
        means[bar] /= max_int(counts[bar], 1);
    if (solves < 2) {
        rich_text_draw_centred(rect_below(area, area.height / 2),
                               "The chart needs two counted solves.");
        return;
    }
    Message words = message(STRONG("%d counted solves") ", %.10s to %.10s\nFrom %s to %s%s", solves,
                            date_write_local(dates[0]).text, date_write_local(dates[1]).text,
                            time_write(means[0], 1).text, time_write(means[bars - 1], 1).text,
                            bars < solves ? "; each bar is a mean" : "");
    rich_text_draw(area, words.text);
    chart_draw(rect_below(area, rich_text_height(words.text, area.width)), means, bars, -1);
}

static void add_details(const Record *record, Text *text) {
    const Entry *entry = &record->entry;
    text_add(text, "%s: %s", text_capitalised(puzzle_kind(&entry->attempt.puzzle)).text,
             text_count((size_t)record->counts.moves, "move").text);
    text_add(text, " in %s of one tile or a line",
             text_count((size_t)record->counts.slides, "slide").text);
    if (record->counts.undos > 0)
        text_add(text, ", %s", text_count((size_t)record->counts.undos, "undo").text);
    if (entry->par != UNKNOWN)
        text_add(text, ", par %d", entry->par);
    for (Mark mark = MARK_PAUSED; mark <= MARK_RESUMED; mark++)
        if (entry->attempt.marks[mark])
            text_add(text, ", %s", MARK_NAMES[mark]);
    text_add(text, ".\n");
    if (record->standing != STANDING_COUNTED)
        text_add(text, "* Not counted: %s.\n", standing_reason(record->standing));
    else if (entry->kind == ENTRY_DNF)
        text_add(text, "It was given up, so it is the worst time of an average.\n");
}

static void draw_panes(Page *page, const RecordsScreen *screen) {
    const Records *records = play_records(page->app->play);
    const Category *category = records_category(records, &screen->goal);
    Rect body = page->body;
    bool is_wide = body.width >= SUMMARY_WIDTH + LIST_WIDTH;
    int width = min_int(body.width, SUMMARY_WIDTH + LIST_WIDTH + 4);
    int top = max_int(body.height > 12, (body.height - ROWS_MAX) / 2);
    Rect area = {body.top + top, body.left + (body.width - width) / 2,
                 min_int(body.height - top, ROWS_MAX), width};
    if (screen->pane == PANE_PROGRESS) {
        draw_progress(records, category, area);
        return;
    }
    if (is_wide || screen->pane == PANE_SUMMARY)
        draw_summary(page, category,
                     (Rect){area.top, area.left, area.height, min_int(width, SUMMARY_WIDTH)});
    if (is_wide || screen->pane == PANE_LIST)
        draw_list(page->app, screen,
                  is_wide
                      ? (Rect){area.top, area.left + width - LIST_WIDTH, area.height, LIST_WIDTH}
                      : area);
}

static void draw(Page *page, const void *state) {
    const RecordsScreen *screen = state;
    const Records *records = play_records(page->app->play);
    const Record *chosen = chosen_record(page->app, screen);
    Text text = {0};
    if (chosen && app_can(page->app, ACTION_DELETE))
        add_details(chosen, &text);
    if (records && records->unreadable > 0)
        text_add(&text, QUIET("Skipped %s of the history."),
                 text_count((size_t)records->unreadable, "damaged line").text);
    page_caption(page, text_string(&text));
    text_free(&text);
    if (chosen) {
        draw_panes(page, screen);
    } else {
        text_add(&text, records ? "No solves at this size yet." : "Reading the records...");
        page_text(page, &text);
    }
    page->corner = category_name(&screen->goal);
    const char *next = screen->pane == PANE_PROGRESS ? "summary" : "progress";
    footer_add(page, ACTION_SWITCH_VIEW,
               screen->pane == PANE_SUMMARY && !is_window_wide(page->app) ? "list" : next);
    footer_add(page, ACTION_ACCEPT, "review");
    footer_add(page, ACTION_DELETE, "delete");
    footer_add(page, ACTION_NEW_SESSION, "new session");
    footer_add_pair(page, ACTION_PREVIOUS, ACTION_NEXT, "size");
}

static void change_goal(const Records *records, RecordsScreen *screen, int step) {
    if (!records || records->category_count == 0)
        return;
    const Category *category = records_category(records, &screen->goal);
    int index =
        category ? cycle_int((int)(category - records->categories), step, records->category_count)
                 : 0;
    screen->goal = records->categories[index].goal;
    screen->chosen = 0;
}

static bool act(App *app, void *state, Action action) {
    RecordsScreen *screen = state;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        screen->chosen = max_int(0, screen->chosen + (action == ACTION_UP ? -1 : 1));
        screen->pane = PANE_LIST;
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        change_goal(play_records(app->play), screen, action == ACTION_NEXT ? 1 : -1);
    } else if (action == ACTION_SWITCH_VIEW) {
        screen->pane = screen->pane == PANE_SUMMARY && is_window_wide(app)
                           ? PANE_PROGRESS
                           : (screen->pane + 1) % PANES;
    } else if (action == ACTION_ACCEPT || action == ACTION_REVIEW) {
        review_screen_open(app, &chosen_record(app, screen)->entry.attempt);
    } else if (!action_is(action, KIND_COMMON)) {
        play_edit_records(app->play, action, &screen->goal, chosen_record(app, screen));
        host_await_records(&app->host); // so that the next key acts on what is shown
    }
    if (screen->chosen > 0 && !chosen_record(app, screen))
        screen->chosen--;
    return !action_is(action, KIND_COMMON);
}

static bool can(const App *app, const void *state, Action action) {
    const RecordsScreen *screen = state;
    const Record *chosen = chosen_record(app, screen);
    if (action == ACTION_ACCEPT || action == ACTION_REVIEW)
        return chosen && entry_is_solve(&chosen->entry);
    if (action == ACTION_DELETE) // only what can be seen
        return chosen &&
               (screen->pane == PANE_LIST || (screen->pane == PANE_SUMMARY && is_window_wide(app)));
    if (action == ACTION_UP || action == ACTION_DOWN || action == ACTION_SWITCH_VIEW)
        return chosen;
    return play_records(app->play) || action_is(action, KIND_COMMON);
}

void records_open(App *app) {
    static const Screen SCREEN = {.title = "Records",
                                  .place = IN_RECORDS,
                                  .state_size = sizeof(RecordsScreen),
                                  .can = can,
                                  .act = act,
                                  .draw = draw,
                                  .has_caption = true};
    RecordsScreen *screen = app_open(app, &SCREEN);
    screen->goal = *play_goal(app->play);
}
