#include "records_figures.h"

#include "tui/widgets/chart.h"
#include "tui/widgets/rich_text.h"

#include "fifteen/base/date.h"

enum { FIGURES_MAX = 8 + 2 * AVERAGES, BARS_MAX = 120 };

typedef struct {
    Message label;
    Message value; // This is empty if there is no such figure yet.
    int best;      // This is the Best that the figure is, or UNKNOWN.
} Figure;

typedef struct {
    Figure items[FIGURES_MAX];
    int count;
} Figures;

static void add_figure(Figures *figures, const char *label, bool exists, Message value, int best) {
    figures->items[figures->count++] =
        (Figure){message("%s", label), exists ? value : NO_MESSAGE, best};
}

static Figures figures_of(const Stats *stats) {
    Figures figures = {0};
    bool has_bests = stats->counted > 0;
    double over_par = (double)stats->total_over_par / max_int(stats->with_par, 1);
    add_figure(&figures, "Solves", true, message("%d", stats->solves), UNKNOWN);
    add_figure(&figures, "Counted", true, message("%d", stats->counted), UNKNOWN);
    add_figure(&figures, "Given up", stats->dnfs > 0, message("%d", stats->dnfs), UNKNOWN);
    add_figure(&figures, "Best time", has_bests, time_write(stats->best_time, 3), BEST_TIME);
    add_figure(&figures, "Fewest moves", has_bests, message("%d", stats->fewest_moves), BEST_MOVES);
    add_figure(&figures, "Fewest slides", has_bests, message("%d", stats->fewest_slides),
               BEST_SLIDES);
    add_figure(&figures, "Moves/second", stats->total_time > 0,
               stats_pace_write(stats->total_moves, stats->total_time), UNKNOWN);
    add_figure(&figures, "Over par", stats->with_par > 0, message("%.1f", over_par), UNKNOWN);
    for (int i = 0; i < AVERAGES; i++) {
        int span = AVERAGE_SPANS[i];
        bool exists = stats_attempts(stats) >= span;
        add_figure(&figures, message("ao%d", span).text, exists,
                   stats_average_write(stats, i, false), UNKNOWN);
        add_figure(&figures, message("Best ao%d", span).text, exists,
                   stats_average_write(stats, i, true), BEST_AVERAGE + i);
    }
    return figures;
}

static Message date_of(const Records *records, const Category *category, int best) {
    const Record *record = best == UNKNOWN ? NULL : records_best(records, category, (Best)best);
    return record ? message(QUIET("%.10s"), date_write_local(record->entry.date).text) : NO_MESSAGE;
}

// The last column has the session, or without one the date of each best.
void records_draw_summary(Page *page, const Category *category, Rect area) {
    const Records *records = page->view.records;
    bool has_session = records->sessions > 0;
    Figures all_time = figures_of(&category->all_time);
    Figures session = figures_of(&category->session);
    Text text = {0};
    text_add(&text, QUIET("%14s%-10s%s") "\n", "", "All time", has_session ? "Session" : "");
    for (int i = 0; i < all_time.count; i++) {
        const Figure *figure = &all_time.items[i];
        Message last =
            has_session ? session.items[i].value : date_of(records, category, figure->best);
        if (*figure->value.text)
            text_add(&text, QUIET("%-14s") "%-10s%s\n", figure->label.text, figure->value.text,
                     last.text);
    }
    page_text_in(page, area, &text);
}

// Each bar is the mean of an equal share of the counted solves.
void records_draw_progress(const Records *records, const Category *category, Rect area) {
    int solves = category->all_time.counted;
    if (solves < 2) {
        rich_text_draw_centred(rect_below(area, area.height / 2),
                               "The chart needs two counted solves.");
        return;
    }
    int bars = min_int(solves, min_int(area.width / 3, BARS_MAX));
    int64_t means[BARS_MAX] = {0};
    int counts[BARS_MAX] = {0};
    int64_t first_date = 0;
    int64_t last_date = 0;
    int64_t index = 0;
    for (int back = category->count - 1; back >= 0; back--) {
        const Record *record = records_result(records, category, back);
        if (!entry_is_solve(&record->entry) || record->standing != STANDING_COUNTED)
            continue;
        if (index == 0)
            first_date = record->entry.date;
        last_date = record->entry.date;
        means[index * bars / solves] += record_time(record);
        counts[index * bars / solves]++;
        index++;
    }
    for (int bar = 0; bar < bars; bar++)
        means[bar] /= max_int(counts[bar], 1);
    Message words = message(STRONG("%d counted solves") ", %.10s to %.10s\nFrom %s to %s%s", solves,
                            date_write_local(first_date).text, date_write_local(last_date).text,
                            time_write(means[0], 1).text, time_write(means[bars - 1], 1).text,
                            bars < solves ? "; each bar is a mean" : "");
    rich_text_draw(area, words.text);
    Chart chart = {.values = means, .count = bars, .marked = -1, .unit = 1000, .suffix = " s"};
    chart_draw(rect_below(area, rich_text_height(words.text, area.width)), &chart);
}
