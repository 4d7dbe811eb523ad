#include "menu_screen.h"

#include "screens.h"
#include "tui/widgets/rich_text.h"

#include <assert.h>
#include <string.h>

typedef struct {
    MenuMaker make;
    int chosen;
} MenuScreen;

MenuItem *menu_add(Menu *menu, MenuItem item) {
    assert(menu->count < MENU_ITEMS_MAX);
    menu->items[menu->count] = item;
    return &menu->items[menu->count++];
}

static void fill(const App *app, const MenuScreen *screen, Menu *menu) {
    *menu = (Menu){0};
    screen->make(app, menu);
}

static void step_through(const Menu *menu, MenuScreen *screen, int step) {
    do
        screen->chosen = cycle_int(screen->chosen, step, menu->count);
    while (!menu->items[screen->chosen].choose);
}

static bool can(const App *app, const void *state, Action action) {
    const MenuScreen *screen = state;
    Menu menu;
    fill(app, screen, &menu);
    return (action != ACTION_PREVIOUS && action != ACTION_NEXT) ||
           menu.items[screen->chosen].cycles;
}

static bool act(App *app, void *state, Action action) {
    MenuScreen *screen = state;
    Menu menu;
    fill(app, screen, &menu);
    const MenuItem *item = &menu.items[screen->chosen];
    if (action == ACTION_UP || action == ACTION_DOWN)
        step_through(&menu, screen, action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_ACCEPT)
        item->choose(app, item, 0);
    else if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        item->choose(app, item, action == ACTION_NEXT ? 1 : -1);
    else
        return false;
    return true;
}

// The key that an item shows works here too, unless it is one for getting about in the menu.
static bool take_key(App *app, void *state, Key key) {
    MenuScreen *screen = state;
    Menu menu;
    fill(app, screen, &menu);
    for (int i = 0; i < app->keymap.count; i++)
        if (app->keymap.bindings[i].key == key.code &&
            action_is(app->keymap.bindings[i].action, KIND_SCREEN) &&
            app_can(app, app->keymap.bindings[i].action))
            return false;
    for (int i = 0; key.code > ' ' && key.code < PRESS_BACKSPACE && i < menu.count; i++)
        if (menu.items[i].key[0] == key.code && !menu.items[i].key[1]) {
            screen->chosen = i;
            menu.items[i].choose(app, &menu.items[i], 0);
            return true;
        }
    return false;
}

static void add_item(const MenuItem *item, bool is_chosen, int label_width, int value_width,
                     Text *text) {
    Message line =
        message("%-*s%-*s", label_width, item->label, value_width, item->value ? item->value : "");
    if (!item->choose)
        text_add(text, STRONG("%s") "\n", item->label);
    else
        text_add(text, is_chosen ? ACCENT("• %s") QUIET("%s") "\n" : "  %s" QUIET("%s") "\n",
                 line.text, item->key);
}

// Lists as many items round the chosen one as fit in these rows. A list that is cut says so.
static void add_items(const Menu *menu, int chosen, int rows, Text *text) {
    enum { VALUE_WIDTH_MIN = 7, SPACING = 2 };
    int label_width = 0;
    int value_width = 0;
    int groups = 0;
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->choose)
            label_width = max_int(label_width, (int)strlen(item->label) + SPACING);
        if (item->value)
            value_width =
                max_int(value_width, max_int((int)strlen(item->value), VALUE_WIDTH_MIN) + SPACING);
        groups += item->starts_group;
    }
    bool is_roomy = menu->count + groups <= rows;
    int shown = menu->count <= rows ? menu->count : max_int(rows - 1, 1);
    int first = clamp_int(chosen - shown / 2, 0, menu->count - shown);
    for (int i = first; i < first + shown; i++) {
        text_add(text, "%s", is_roomy && menu->items[i].starts_group ? "\n" : "");
        add_item(&menu->items[i], i == chosen, label_width, value_width, text);
    }
    int below = menu->count - first - shown;
    if (shown < menu->count && rows > 1)
        text_add(text, QUIET("  %s %d more"), below > 0 ? "↓" : "↑", below > 0 ? below : first);
}

// In a tall window, this keeps an item's summary near the list.
static Rect middle_rows(Rect body) {
    enum { ROWS_MAX = 22 };
    int spare = max_int(0, body.height - ROWS_MAX);
    return (Rect){body.top + spare / 2, body.left, body.height - spare, body.width};
}

static void draw(Page *page, const void *state) {
    const MenuScreen *screen = state;
    Menu menu;
    fill(page->app, screen, &menu);
    const MenuItem *chosen = &menu.items[screen->chosen];
    Message summary = message(QUIET("%s"), text_capitalised(chosen->summary).text);
    Text text = {0};
    if (menu.picture) {
        Board board = menu.picture(page->app, chosen);
        BoardView view = app_board_view(page->app, &board, &board);
        Rect pane = page_board(page, &view);
        for (int i = 0; i < menu.count; i++)
            text_add(&text, i == screen->chosen ? ACCENT("• %s") "\n" : "  %s\n",
                     menu.items[i].label);
        page_words(page, pane, &text, summary.text);
    } else {
        page->body = middle_rows(page->body);
        page_caption(page, summary.text);
        add_items(&menu, screen->chosen, page->body.height, &text);
        page->lacks_room = rich_text_width(text_string(&text)) > page->body.width;
        page_text(page, &text);
    }
    page->title = menu.title;
    footer_add_pair(&page->footer, ACTION_UP, ACTION_DOWN, "choose");
    footer_add(&page->footer, ACTION_ACCEPT, chosen->cycles ? "change" : "open");
}

static const Screen SCREEN = {.place = IN_MENU,
                              .state_size = sizeof(MenuScreen),
                              .take_key = take_key,
                              .can = can,
                              .act = act,
                              .draw = draw,
                              .has_caption = true};

void menu_open(App *app, MenuMaker make) {
    MenuScreen *screen = app_open(app, &SCREEN);
    Menu menu;
    *screen = (MenuScreen){.make = make};
    fill(app, screen, &menu);
    screen->chosen = menu.first_chosen - 1;
    step_through(&menu, screen, 1);
}

void menu_move_on(App *app) {
    app_close(app);
    if (app_top(app)->screen == &SCREEN)
        app_act(app, ACTION_DOWN);
}
