#include "chart.h"

#include "tui/term/theme.h"

#include "fifteen/base/text.h"

#include <inttypes.h>
#include <string.h>

static void draw_bar(Rect area, int column, int halves) {
    int floor = area.top + area.height - 1;
    canvas_fill((Rect){floor - halves / 2, column, halves / 2, 1}, U'█');
    if (halves % 2)
        canvas_put(floor - halves / 2 - 1, column, U'▄');
}

// Returns the value at the top of the scale, and takes the scale's columns off the area.
static int64_t draw_scale(Rect *area, const Chart *chart) {
    int64_t highest = 1;
    for (int i = 0; i < chart->count; i++)
        highest = max_int64(highest, chart->values[i]);
    int64_t top = (highest + chart->unit - 1) / chart->unit;
    const char *suffix = chart->suffix ? chart->suffix : "";
    Message label = message("%" PRId64 "%s", top, suffix);
    int width = (int)strlen(label.text);
    theme_use(STYLE_QUIET);
    canvas_text(area->top, area->left, label.text);
    canvas_text(area->top + area->height - 1, area->left,
                message("%*s", width, message("0%s", suffix).text).text);
    area->left += width + 1;
    area->width -= width + 1;
    return top * chart->unit;
}

void chart_draw(Rect area, const Chart *chart) {
    const int64_t *values = chart->values;
    int count = chart->count;
    int marked = chart->marked;
    if (area.height < 3 || count == 0)
        return;
    int64_t highest = draw_scale(&area, chart);
    if (area.width < 1)
        return;
    int bars = min_int(count, area.width);
    int pitch = min_int(area.width / bars, 3);
    int marked_bar = marked < 0 ? -1 : (int)((int64_t)marked * bars / count);
    int floor = area.top + area.height - 1;
    theme_use(STYLE_QUIET);
    canvas_fill((Rect){floor, area.left, 1, bars * pitch}, U'─');
    for (int bar = 0; bar < bars; bar++) {
        int64_t value = values[bar == marked_bar ? marked : (int64_t)bar * count / bars];
        int halves = value > 0 ? max_int(1, (int)(value * 2 * (area.height - 1) / highest)) : 0;
        theme_use(bar == marked_bar ? STYLE_STRONG : STYLE_ACCENT);
        for (int column = 0; column < max_int(1, pitch - 1); column++)
            draw_bar(area, area.left + bar * pitch + column, halves);
        if (bar == marked_bar)
            canvas_put(floor, area.left + bar * pitch, U'┴');
    }
}
