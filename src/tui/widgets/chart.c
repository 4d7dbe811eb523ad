#include "chart.h"

#include "tui/term/theme.h"

#include "fifteen/base/numbers.h"

static void draw_bar(Rect area, int column, int halves) {
    int floor = area.top + area.height - 1;
    canvas_fill((Rect){floor - halves / 2, column, halves / 2, 1}, U'█');
    if (halves % 2)
        canvas_put(floor - halves / 2 - 1, column, U'▄');
}

void chart_draw(Rect area, const int64_t *values, int count, int marked) {
    if (area.height < 3 || count == 0)
        return;
    int64_t highest = 1;
    for (int i = 0; i < count; i++)
        highest = max_int64(highest, values[i]);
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
