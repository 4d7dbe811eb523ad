// Bests, averages and the list of solves, a contest at a time.
#include "records_figures.h"
#include "screens.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"

#include <string.h>

// A wide window shows the first two together.
typedef enum { PANE_SUMMARY, PANE_LIST, PANE_PROGRESS, PANES } Pane;

typedef struct {
    Contest contest;
    Best next_best;
    int chosen; // This counts back from the latest attempt.
    Pane pane;
} RecordsScreen;

enum { SUMMARY_WIDTH = 34, LIST_WIDTH = 40, ROWS_MAX = 24 };

// Each of these is NULL if there is none.
static const Category *category_of(const App *app, const RecordsScreen *screen) {
    const Records *records = play_view(app->play).records;
    return records ? records_category(records, &screen->contest) : NULL;
}

static const Record *chosen_record(const App *app, const RecordsScreen *screen) {
    return records_result(play_view(app->play).records, category_of(app, screen), screen->chosen);
}

static bool fits_both_panes(int width) {
    return width >= SUMMARY_WIDTH + LIST_WIDTH;
}

static Message list_line(const Record *record) {
    const AttemptCounts *counts = &record->totals;
    const Attempt *attempt = &record->entry.attempt;
    Message date = date_write_local(record->entry.date);
    const char *without_year = date.text + strcspn(date.text, "-") + (*date.text != '\0');
    return message("%-5.5s %11s %5d %6d %6.5s%s", without_year,
                   stats_time_write(record_time(record)).text, counts->moves, counts->slides,
                   stats_pace_write(attempt_moves_made(counts),
                                    attempt->puzzle.series.before + attempt_time(attempt))
                       .text,
                   record->standing == STANDING_COUNTED ? "" : "*");
}

// A list that is cut says so in its last row.
static void draw_list(const App *app, const RecordsScreen *screen, Rect area) {
    const Records *records = play_view(app->play).records;
    const Category *category = category_of(app, screen);
    bool is_cut = category->count > area.height - 1;
    int rows = max_int(area.height - (is_cut ? 2 : 1), 1);
    int first = screen->chosen / rows * rows;
    int end = min_int(first + rows, category->count);
    rich_text_draw(area, QUIET("  Date         Time Moves Slides Moves/s"));
    for (int back = first; back < end; back++) {
        Message line = list_line(records_result(records, category, back));
        rich_text_draw(rect_row(area, 1 + back - first),
                       message(back == screen->chosen ? ACCENT("• %s") : "  %s", line.text).text);
    }
    if (is_cut && area.height > 2)
        rich_text_draw(rect_row(area, area.height - 1),
                       message(QUIET("  %d to %d of %d"), first + 1, end, category->count).text);
}

static void add_play(const Record *record, Text *text) {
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
}

static void add_details(const Records *records, const Category *category, const Record *record,
                        Text *text) {
    const Entry *entry = &record->entry;
    unsigned bests = 0;
    for (Best best = 0; best < BESTS; best++)
        bests |= (unsigned)(records_best(records, category, best) == record) << best;
    if (category->contest.kind == SERIES_NONE) {
        add_play(record, text);
    } else {
        text_add(text, "Seconds for each board: ");
        records_write_series(records, entry->id, text);
    }
    text_add(text, ".\n");
    if (bests)
        text_add(text, ACCENT("Your best:") " %s, on %s.\n", stats_bests_write(bests).text,
                 date_write_local(entry->date).text);
    if (record->standing != STANDING_COUNTED)
        text_add(text, "* Not counted: %s.\n", standing_reason(record->standing));
    else if (entry->kind == ENTRY_DNF)
        text_add(text,
                 "It was given up or went on with help, so it is the worst time of an average.\n");
}

static void draw_panes(Page *page, const RecordsScreen *screen) {
    const Records *records = page->view.records;
    const Category *category = category_of(page->app, screen);
    Rect body = page->body;
    bool is_wide = fits_both_panes(body.width);
    int width = min_int(body.width, SUMMARY_WIDTH + LIST_WIDTH + 4);
    int top = max_int(body.height > 12, (body.height - ROWS_MAX) / 2);
    Rect area = {body.top + top, body.left + (body.width - width) / 2,
                 min_int(body.height - top, ROWS_MAX), width};
    if (screen->pane == PANE_PROGRESS) {
        records_draw_progress(records, category, area);
        return;
    }
    if (is_wide || screen->pane == PANE_SUMMARY)
        records_draw_summary(
            page, category,
            (Rect){area.top, area.left, area.height, min_int(width, SUMMARY_WIDTH)});
    if (is_wide || screen->pane == PANE_LIST)
        draw_list(page->app, screen,
                  is_wide
                      ? (Rect){area.top, area.left + width - LIST_WIDTH, area.height, LIST_WIDTH}
                      : area);
}

static void draw(Page *page, const void *state) {
    const RecordsScreen *screen = state;
    const Records *records = page->view.records;
    const Record *chosen = chosen_record(page->app, screen);
    Text text = {0};
    if (chosen && app_can(page->app, ACTION_DELETE))
        add_details(records, category_of(page->app, screen), chosen, &text);
    if (records && records->unreadable > 0)
        text_add(&text, QUIET("Skipped %s of the history."),
                 text_count((size_t)records->unreadable, "damaged line").text);
    page_caption(page, text_string(&text));
    text_free(&text);
    if (chosen) {
        draw_panes(page, screen);
    } else {
        if (records)
            text_add(&text, "No solves of %s yet.", contest_name(&screen->contest).text);
        else
            text_add(&text, "Reading the records...");
        page_text(page, &text);
    }
    page->corner = contest_name(&screen->contest);
    const char *next = screen->pane == PANE_PROGRESS ? "summary" : "progress";
    footer_add(&page->footer, ACTION_SWITCH_VIEW,
               screen->pane == PANE_SUMMARY && !fits_both_panes(page->body.width) ? "list" : next);
    footer_add(&page->footer, ACTION_ACCEPT, "review");
    footer_add(&page->footer, ACTION_DELETE, "delete");
    footer_add(&page->footer, ACTION_NEW_SESSION, "new session");
    footer_add(&page->footer, ACTION_NEXT_BEST, "bests");
    footer_add_pair(&page->footer, ACTION_PREVIOUS, ACTION_NEXT, "size");
}

static void change_contest(const Records *records, RecordsScreen *screen, int step) {
    if (!records || records->category_count == 0)
        return;
    const Category *category = records_category(records, &screen->contest);
    int index =
        category ? cycle_int((int)(category - records->categories), step, records->category_count)
                 : 0;
    screen->contest = records->categories[index].contest;
    screen->chosen = 0;
}

// Where an action leads in the list. The bests are taken in turn, passing over any that the chosen
// solve holds.
static int place_after(Action action, const Category *category, RecordsScreen *screen) {
    for (int tried = 0; action == ACTION_NEXT_BEST && tried < BESTS; tried++) {
        int holder = category->bests[screen->next_best];
        screen->next_best = (screen->next_best + 1) % BESTS;
        if (holder > 0 && category->count - holder != screen->chosen)
            return category->count - holder;
    }
    return action_step(action, screen->chosen, category->count - 1);
}

static bool moves_in_list(Action action) {
    bool steps = action == ACTION_UP || action == ACTION_DOWN;
    bool jumps = action == ACTION_FIRST || action == ACTION_LAST || action == ACTION_NEXT_BEST;
    return steps || jumps;
}

static bool act(App *app, void *state, Action action) {
    RecordsScreen *screen = state;
    if (moves_in_list(action)) {
        screen->chosen = place_after(action, category_of(app, screen), screen);
        screen->pane = PANE_LIST;
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        change_contest(play_view(app->play).records, screen, action == ACTION_NEXT ? 1 : -1);
    } else if (action == ACTION_SWITCH_VIEW) {
        screen->pane = screen->pane == PANE_SUMMARY && fits_both_panes(app->body_width)
                           ? PANE_PROGRESS
                           : (screen->pane + 1) % PANES;
    } else if (action == ACTION_ACCEPT || action == ACTION_REVIEW) {
        review_screen_open(app, &chosen_record(app, screen)->entry.attempt);
    } else if (!action_is(action, KIND_COMMON)) {
        app_hear(app, play_edit_records(app->play, action, &screen->contest,
                                        chosen_record(app, screen)));
        host_await_records(&app->host); // The next key then acts on what is shown.
    }
    if (screen->chosen > 0 && !chosen_record(app, screen))
        screen->chosen--;
    return !action_is(action, KIND_COMMON);
}

static bool can(const App *app, const void *state, Action action) {
    const RecordsScreen *screen = state;
    const Record *chosen = chosen_record(app, screen);
    if (action == ACTION_DELETE) // Only what can be seen can be deleted.
        return chosen && (screen->pane == PANE_LIST ||
                          (screen->pane == PANE_SUMMARY && fits_both_panes(app->body_width)));
    if (moves_in_list(action) || action == ACTION_SWITCH_VIEW || action == ACTION_ACCEPT ||
        action == ACTION_REVIEW)
        return chosen;
    return play_view(app->play).records || action_is(action, KIND_COMMON);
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
    screen->contest = play_view(app->play).contest;
}
