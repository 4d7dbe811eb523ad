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

static void draw(Page *page, const void *state) {
    const MenuScreen *screen = state;
    Menu menu;
    fill(page->app, screen, &menu);
    const MenuItem *chosen = &menu.items[screen->chosen];
    page_caption(page, message(QUIET("%s"), text_capitalised(chosen->summary).text).text);
    Rect body = page->body;
    int label_width = 0;
    int value_width = 0;
    int groups = 0;
    for (int i = 0; i < menu.count; i++) {
        const MenuItem *item = &menu.items[i];
        label_width = max_int(label_width, item->choose ? (int)strlen(item->label) + 2 : 0);
        value_width =
            max_int(value_width, item->value ? max_int((int)strlen(item->value), 7) + 2 : 0);
        groups += item->starts_group;
    }
    bool is_roomy = menu.count + groups <= body.height;
    int first =
        clamp_int(screen->chosen - body.height / 2, 0, max_int(menu.count - body.height, 0));
    Text text = {0};
    for (int i = first; i < min_int(menu.count, first + body.height); i++) {
        text_add(&text, "%s", is_roomy && menu.items[i].starts_group ? "\n" : "");
        add_item(&menu.items[i], i == screen->chosen, label_width, value_width, &text);
    }
    page->lacks_room = rich_text_width(text_string(&text)) > body.width;
    if (menu.picture) {
        Board board = menu.picture(page->app, chosen);
        BoardView view = app_board_view(page->app, &board, &board);
        page_board_and_text(page, &view, &text);
    } else {
        page_text(page, &text);
    }
    page->corner = message(STRONG("%s"), menu.title);
    footer_add_pair(page, ACTION_UP, ACTION_DOWN, "choose");
    footer_add(page, ACTION_ACCEPT, chosen->cycles ? "change" : "open");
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
