// Bests, averages and the list of solves, a size at a time.
#include "screens.h"
#include "tui/widgets/chart.h"
#include "tui/widgets/page.h"

#include <time.h>

enum { SUMMARY_WIDTH = 33, LIST_WIDTH = 40, SIDES = SIDE_MAX - SIDE_MIN + 1 };

static Size size;
static int chosen;      // counting back from the latest solve of this size
static bool shows_list; // where there is room for only one of the two panes

static bool is_narrow(const App *app) {
    return app->columns < SUMMARY_WIDTH + LIST_WIDTH;
}

static const Records *records_of(const App *app) {
    return store_records(app->store, false);
}

static int solve_count(const App *app) {
    return records_of(app) ? records_stats(records_of(app), size)->solves : 0;
}

static const Solve *solve_at(const Records *records, int back) {
    const Solve *solve = records->solves + records->count;
    while (back >= 0)
        back -= size_equal((--solve)->game.start.size, size);
    return solve;
}

static void draw_summary(App *app, Rect area) {
    enum { CHART_ROWS = 8 };
    const Stats *stats = records_stats(records_of(app), size);
    Text text = {0};
    stats_write(stats, &text);
    int rows = rich_text_height(text_string(&text), area.width) + 1;
    rich_text_draw_scrolled(area, text_string(&text), &app->scroll);
    text_free(&text);
    int64_t times[RECENT_MAX];
    int count = min_int(stats->counted, min_int(area.width / 2, RECENT_MAX));
    for (int i = 0; i < count; i++)
        times[i] = stats->recent[count - 1 - i];
    if (count == 0 || area.height < rows + 4)
        return;
    rich_text_draw((Rect){area.top + rows, area.left, 1, area.width},
                   QUIET("Recent times, the latest last"));
    chart_draw((Rect){area.top + rows + 1, area.left, min_int(area.height - rows - 1, CHART_ROWS),
                      area.width},
               times, count, -1);
}

static Message solve_line(const Solve *solve) {
    char date[32] = "";
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)solve->date}, &parts))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
    return message("%s %10s %5d %s", date, time_write(solve->game.elapsed, 3).text,
                   solve->game.played, records_exclusion_reason(&solve->game) ? "*" : "");
}

static void draw_list(const App *app, Rect area) {
    int rows = area.height - 1;
    int first = rows > 0 ? chosen / rows * rows : 0;
    rich_text_draw(area, QUIET("  Date                   Time Moves"));
    for (int back = first; back < min_int(first + rows, solve_count(app)); back++) {
        Message line = solve_line(solve_at(records_of(app), back));
        line = back == chosen ? message(ACCENT("→ %s"), line.text) : message("  %s", line.text);
        rich_text_draw((Rect){area.top + 1 + back - first, area.left, 1, area.width}, line.text);
    }
}

static bool draw(App *app, Rect body) {
    enum { ROWS_MAX = 22 };
    int spare = body.width - SUMMARY_WIDTH - LIST_WIDTH;
    int gap = min_int(spare, 6);
    int top = max_int(body.height > 12, (body.height - ROWS_MAX) / 2);
    Rect area = {body.top + top, body.left, min_int(body.height - top, ROWS_MAX), body.width};
    if (solve_count(app) == 0) {
        Text text = {0};
        text_add(&text, records_of(app) ? "No solves at this size yet." : "Reading the records...");
        page_text(app, body, &text);
    } else if (!is_narrow(app)) {
        area.left += (spare - gap) / 2;
        draw_summary(app, (Rect){area.top, area.left, area.height, SUMMARY_WIDTH});
        draw_list(app, (Rect){area.top, area.left + SUMMARY_WIDTH + gap, area.height, LIST_WIDTH});
    } else if (shows_list) {
        draw_list(app, area);
    } else {
        draw_summary(app, area);
    }
    return true;
}

static void caption(const App *app, Text *text) {
    const Records *records = records_of(app);
    if (solve_count(app) > 0 && (shows_list || !is_narrow(app))) {
        const Solve *solve = solve_at(records, chosen);
        const char *objection = records_exclusion_reason(&solve->game);
        text_add(text, "Scramble: %s", ORIGIN_NAMES[solve->game.origin]);
        if (solve->par != UNKNOWN)
            text_add(text, ", par %d", solve->par);
        for (Mark mark = MARK_PAUSED; mark <= MARK_RESUMED; mark++)
            if (solve->game.marks[mark])
                text_add(text, ", %s", MARK_NAMES[mark]);
        text_add(text, objection ? ". * Not counted: %s.\n" : ".%s\n", objection ? objection : "");
    }
    if (records && records->unreadable > 0)
        text_add(text, QUIET("Skipped %s of the history."),
                 text_count((size_t)records->unreadable, "damaged line").text);
}

static Message corner(const App *app) {
    (void)app;
    return page_size_words(size);
}

static void choose(App *app) {
    chosen = clamp_int(chosen + app_step(app), 0, max_int(0, solve_count(app) - 1));
    shows_list = true;
}

// To the next size that has solves, if there is one.
static void change_size(App *app) {
    int index = (size.width - SIDE_MIN) * SIDES + size.height - SIDE_MIN;
    for (int tries = 0; tries < SIDES * SIDES; tries++) {
        index = (index + SIDES * SIDES + app_step(app)) % (SIDES * SIDES);
        size = (Size){SIDE_MIN + index / SIDES, SIDE_MIN + index % SIDES};
        if (solve_count(app) > 0)
            break;
    }
    chosen = 0;
}

static void flip_pane(App *app) {
    (void)app;
    shows_list = !shows_list;
}

static void review(App *app) {
    review_open(app, &solve_at(records_of(app), chosen)->game);
}

static bool has_solves(const App *app) {
    return solve_count(app) > 0;
}

static bool has_hidden_pane(const App *app) {
    return is_narrow(app) && has_solves(app);
}

static const Binding KEYS[] = {
    {{PRESS_TAB}, "Tab", "more", "summary or list, if narrow", flip_pane, has_hidden_pane},
    {{PRESS_ENTER, 'v'}, "Enter", "review", "review the chosen solve", review, has_solves},
    {{LIST_KEYS}, "↑↓", "choose", "choose a solve", choose, has_solves},
    {{STEP_KEYS}, "←→", "size", "another size", change_size, NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {
    .title = "Records", .keys = KEYS, .draw = draw, .caption = caption, .corner = corner};

void records_open(App *app) {
    size = app->session.game.board.size;
    chosen = 0;
    shows_list = false;
    app_open(app, &SCREEN);
}
