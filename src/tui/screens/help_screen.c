// The keys of the screen underneath. Over the game, a first page has only what a beginner needs.
#include "screens.h"
#include "tui/widgets/rich_text.h"

enum { LABEL_WIDTH = 10, COLUMN_WIDTH = 39 };

typedef struct {
    Place place;
    bool works[ACTIONS]; // The screen underneath can do these.
    bool shows_all;
} HelpScreen;

static void add_line(const char *keys, const char *help, Text *text) {
    if (*keys)
        text_add(text, ACCENT("%s") "%*s%s\n", keys,
                 max_int(1, LABEL_WIDTH - rich_text_width(keys)), "", help);
}

static void add_action(const App *app, Action action, Text *text) {
    Message keys = app_key(app, action);
    int second = keymap_key(&app->keymap, action, 1);
    if (second != NO_KEY &&
        rich_text_width(keys.text) + rich_text_width(key_label(second).text) < LABEL_WIDTH - 1)
        message_append(&keys, " ", key_label(second).text);
    add_line(keys.text, ACTION_INFO[action].help, text);
}

static void add_moves(const App *app, Place place, Text *text) {
    Message keys = footer_move_keys(app, 0);
    message_append(&keys, " ", footer_move_keys(app, 1).text);
    add_line(keys.text,
             place == IN_SIZE
                 ? "change the width and height"
                 : message("move the %s", NOTATION_NAMES[app_setting(app, SETTING_ARROWS)]).text,
             text);
}

static void add_first_page(const App *app, Text *text) {
    static const Action FIRST_KEYS[] = {ACTION_SCRAMBLE, ACTION_CHECK,   ACTION_UNDO, ACTION_HINT,
                                        ACTION_GUIDE,    ACTION_LESSONS, ACTION_MENU, ACTION_QUIT};
    text_add(text, "Slide tiles into the blank until\nthey are back in order.\n\n");
    add_moves(app, IN_PLAY, text);
    add_line("click", "slide a tile", text);
    for (int i = 0; i < COUNT_OF(FIRST_KEYS); i++)
        add_action(app, FIRST_KEYS[i], text);
    text_add(text, "\n" QUIET("Par is the fewest moves that can\nsolve the puzzle."));
}

// The letters are named, because not every terminal can send Shift with an arrow.
static void add_slides(const App *app, Text *text) {
    static const Action AS_IN_WASD[] = {ACTION_SLIDE_UP, ACTION_SLIDE_LEFT, ACTION_SLIDE_DOWN,
                                        ACTION_SLIDE_RIGHT};
    Message keys = NO_MESSAGE;
    for (int i = 0; i < COUNT_OF(AS_IN_WASD); i++)
        message_append(&keys, " ", app_key(app, AS_IN_WASD[i]).text);
    add_line(keys.text, "slide a whole line", text);
}

static void add_checker_keys(Text *text) {
    add_line("Enter", "start a row, or get the verdict", text);
    add_line("Ctrl-N", "start a row", text);
    add_line("Ctrl-U", "clear the text", text);
    add_line("↑", "recall the last text", text);
    add_line("Esc", "close the checker", text);
}

static void add_all(const App *app, const HelpScreen *screen, Text *text) {
    if (screen->place == IN_CHECKER) {
        add_checker_keys(text);
        return;
    }
    if (screen->works[ACTION_MOVE_UP])
        add_moves(app, screen->place, text);
    if (screen->works[ACTION_SLIDE_UP])
        add_slides(app, text);
    for (Action action = 0; action < ACTIONS; action++)
        if (screen->works[action] && action_arrow(action) == DIRECTIONS)
            add_action(app, action, text);
}

static void draw(Page *page, const void *state) {
    const HelpScreen *screen = state;
    Rect body = page->body;
    Text text = {0};
    if (screen->shows_all)
        add_all(page->app, screen, &text);
    else
        add_first_page(page->app, &text);
    if (screen->place == IN_PLAY)
        footer_add(&page->footer, ACTION_SWITCH_VIEW,
                   screen->shows_all ? "the first keys" : "all the keys");
    int rows = rich_text_height(text_string(&text), COLUMN_WIDTH);
    int half = (rows + 1) / 2;
    if (rows <= body.height || half > body.height || body.width < 2 * COLUMN_WIDTH) {
        page_text(page, &text);
        return;
    }
    for (int i = 0; i < 2; i++)
        rich_text_draw_from((Rect){body.top + (body.height - half) / 2,
                                   body.left + body.width / 2 + (i - 1) * COLUMN_WIDTH, half,
                                   COLUMN_WIDTH},
                            text_string(&text), i * half);
    text_free(&text);
}

static bool act(App *app, void *state, Action action) {
    HelpScreen *screen = state;
    if (action == ACTION_HELP || action == ACTION_ACCEPT) {
        app_close(app);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        app->scroll = max_int(0, app->scroll + (action == ACTION_UP ? -1 : 1));
    } else if (action == ACTION_SWITCH_VIEW && screen->place == IN_PLAY) {
        screen->shows_all = !screen->shows_all;
        app->scroll = 0;
    } else {
        return false;
    }
    return true;
}

void help_open(App *app) {
    static const Screen SCREEN = {.title = "Help",
                                  .place = IN_HELP,
                                  .state_size = sizeof(HelpScreen),
                                  .act = act,
                                  .draw = draw};
    HelpScreen screen = {.place = app_top(app)->screen->place};
    screen.shows_all = screen.place != IN_PLAY;
    // The game's own keys are all listed, even those that must wait for a scramble.
    for (Action action = 0; action < ACTIONS; action++)
        screen.works[action] =
            app_can(app, action) || (screen.place == IN_PLAY && action_is(action, KIND_PLAY));
    *(HelpScreen *)app_open(app, &SCREEN) = screen;
}
