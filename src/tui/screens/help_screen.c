// The keys of the screen underneath, from its own table.
#include "screens.h"
#include "tui/widgets/page.h"

enum { LABEL_WIDTH = 10, COLUMN_WIDTH = 38 };

// Starts the second column at the first heading that is `split` lines down or more.
static void add_bindings(const Binding *bindings, int split, Text columns[2]) {
    for (const Binding *binding = bindings; binding->run || binding->help; binding++) {
        bool is_heading = !binding->run;
        bool is_full = rich_text_height(text_string(&columns[0]), COLUMN_WIDTH) >= split;
        Text *text = &columns[columns[1].length > 0 || (is_heading && is_full)];
        if (is_heading)
            text_add(text, "%s" STRONG("%s") "\n", text->length > 0 ? "\n" : "", binding->help);
        else if (binding->help)
            text_add(text, ACCENT("%s") "%*s%s\n", binding->label,
                     LABEL_WIDTH - rich_text_width(binding->label), "", binding->help);
    }
}

static bool draw_in_columns(App *app, Rect body, int split) {
    Text columns[2] = {{0}, {0}};
    add_bindings(app->screens[app->depth - 2]->keys, split, columns);
    add_bindings(COMMON_KEYS, split, columns);
    int height = max_int(rich_text_height(text_string(&columns[0]), COLUMN_WIDTH),
                         rich_text_height(text_string(&columns[1]), COLUMN_WIDTH));
    bool is_single = columns[1].length == 0;
    bool fits = is_single || (height <= body.height && body.width >= 2 * COLUMN_WIDTH);
    if (is_single)
        page_text(app, body, &columns[0]);
    for (int i = 0; i < 2; i++) {
        Rect area = {body.top + (body.height - height) / 2,
                     body.left + body.width / 2 + (i - 1) * COLUMN_WIDTH + i, height, COLUMN_WIDTH};
        if (fits)
            rich_text_draw(area, text_string(&columns[i]));
        text_free(&columns[i]);
    }
    return fits;
}

static bool draw(App *app, Rect body) {
    enum { HALF_WAY = 16 };
    return draw_in_columns(app, body, HALF_WAY) || draw_in_columns(app, body, INT32_MAX);
}

static void scroll_by_line(App *app) {
    app->scroll = max_int(0, app->scroll + app_step(app));
}

static const Binding KEYS[] = {
    {{LIST_KEYS}, "↑↓", NULL, NULL, scroll_by_line, NULL},
    {{'?', PRESS_ENTER}, "?", NULL, NULL, app_close, NULL},
    END_OF_KEYS,
};

static const Screen SCREEN = {.title = "Help", .keys = KEYS, .draw = draw};

void help_open(App *app) {
    app_open(app, &SCREEN);
}

bool help_is_open(const App *app) {
    return app_screen(app) == &SCREEN;
}
