#include "app.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

// Milliseconds.
enum { READING_TIME = 3000 };

const OpenScreen *app_top(const App *app) {
    return &app->screens[app->depth - 1];
}

int app_setting(const App *app, Setting setting) {
    return play_view(app->play).settings->values[setting];
}

void app_forget_board(App *app) {
    app->scroll = 0;
    app->hover = (Hover){0};
    app->board_shown.size = ANY_SIZE;
    app->slide_ends = 0;
}

void app_hear(App *app, Outcome outcome) {
    app->is_quitting |= outcome.quits;
    if (outcome.is_new_board) {
        app_forget_board(app);
        app->won_at = 0;
    }
    // The result of a game, and finished work that was moved, matter more than any notice.
    bool has_slipped = play_view(app->play).aided->guide.moved_tile != BLANK;
    if (outcome.is_won || (outcome.moves > 0 && has_slipped))
        app->notice = NO_MESSAGE;
    if (outcome.is_won && app->depth == 1)
        app->won_at = app->host.now;
    if (*outcome.notice.text) {
        app->notice = outcome.notice;
        app->noticed_at = app->host.now;
    }
}

static void settle_on_screen(App *app) {
    app->grid = (Grid){0};
    app_forget_board(app);
    worker_drop_question(app->host.worker);
    play_hide(app->play, !app_top(app)->screen->shows_game);
}

void *app_open(App *app, const Screen *screen) {
    assert(app->depth < SCREENS_DEEP);
    void *state = memory_allocate(1, screen->state_size);
    app->screens[app->depth++] = (OpenScreen){screen, state, NULL};
    settle_on_screen(app);
    return state;
}

void app_show_board(App *app, const Board *board) {
    app->screens[app->depth - 1].board = board;
}

void app_close(App *app) {
    OpenScreen top = app->screens[--app->depth];
    if (top.screen->close)
        top.screen->close(top.state);
    free(top.state);
    if (app->depth > 0)
        settle_on_screen(app);
}

void app_close_all(App *app) {
    while (app->depth > 1)
        app_close(app);
}

bool app_can(const App *app, Action action) {
    const OpenScreen *top = app_top(app);
    if (!(ACTION_INFO[action].places & top->screen->place))
        return false;
    if (action == ACTION_BACK)
        return app->depth > 1;
    if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN)
        return app->scroll_max > 0;
    if (action == ACTION_HELP)
        return true;
    if (action == ACTION_QUIT)
        return !top->screen->takes_text;
    return !top->screen->can || top->screen->can(app, top->state, action);
}

void app_act(App *app, Action action) {
    OpenScreen top = *app_top(app);
    if (!app_can(app, action) || (top.screen->act && top.screen->act(app, top.state, action)))
        return;
    if (action == ACTION_BACK)
        app_close(app);
    else if (action == ACTION_HELP)
        app->open_help(app);
    else if (action == ACTION_QUIT)
        app_hear(app, play_act(app->play, action));
    else if (action == ACTION_SCROLL_UP)
        app->scroll = max_int(0, app->scroll - app->scroll_page);
    else if (action == ACTION_SCROLL_DOWN)
        app->scroll += app->scroll_page;
}

void app_build_keymap(App *app) {
    app->letters = (Letters)app_setting(app, SETTING_LETTERS);
    keymap_build(&app->keymap, &app->own_keys, app->letters);
}

static Action action_of(const App *app, int key) {
    for (int i = 0; i < app->keymap.count; i++)
        if (app->keymap.bindings[i].key == key && app_can(app, app->keymap.bindings[i].action))
            return app->keymap.bindings[i].action;
    return NO_ACTION;
}

// A stray key is often followed by moves that were already on their way. Those leave its notice up,
// since that says which key takes it back.
static void retire_notice(App *app, bool is_for_move) {
    if (!is_for_move || app->depth > 1 || app->host.now >= app->noticed_at + READING_TIME)
        app->notice = NO_MESSAGE;
}

static void follow_pointer(App *app, Key key) {
    const OpenScreen *top = app_top(app);
    if (!top->screen->slide_to || !size_equal(app->grid.size, top->board->size))
        return;
    int cells[2 * SIDE_MAX] = {grid_cell_at(&app->grid, key.row, key.column, 0)};
    int count = key.code == PRESS_CLICK && cells[0] != NO_CELL;
    if (key.code == PRESS_MOTION && app_setting(app, SETTING_MOUSE) == MOUSE_HOVER)
        count =
            hover_follow(&app->hover, &app->grid, top->board->blank, key.row, key.column, cells);
    if (count > 0)
        retire_notice(app, true);
    for (int i = 0; i < count; i++)
        top->screen->slide_to(app, top->state, cells[i]);
    if (key.code == PRESS_CLICK)
        app->hover = (Hover){count > 0, cells[0], key.row, key.column};
}

// Why a key that types something has done nothing. Other keys, and those of a text box, get no
// word.
static Message unused_key_words(const App *app, int key) {
    if (key > PRESS_BACKSPACE && key <= UCHAR_MAX)
        return message("That key does nothing. The letter keys need a Latin keyboard layout, "
                       "but the arrows work in any.");
    if ((key <= ' ' && key != PRESS_TAB) || key >= PRESS_BACKSPACE)
        return NO_MESSAGE;
    if (isupper(key) && action_of(app, tolower(key)) != NO_ACTION)
        return message("Capital %c does nothing here, but %c does. Is Caps Lock on?", key,
                       tolower(key));
    if (app->depth == 1 && game_is_won(play_view(app->play).game)) // The result is worth more.
        return NO_MESSAGE;
    return message("%s does nothing just now. " KEY("help") " lists the keys.",
                   key_label(key).text);
}

void app_press(App *app, Key key) {
    OpenScreen top = *app_top(app);
    if (key.code == PRESS_MOTION) {
        follow_pointer(app, key);
        return;
    }
    // Any key leads to a save, since that also brings in other windows' solves.
    app->host.is_unsaved = true;
    if (app->host.now >= app->warned_at + READING_TIME)
        app->warning = NO_MESSAGE;
    Action action = action_of(app, key.code);
    bool is_move = action_arrow(action) != DIRECTIONS || key.code == PRESS_CLICK;
    retire_notice(app, is_move);
    // Space scrambles, but while moves play themselves it means stop.
    bool means_stop = key.code == ' ' && aided_plays_itself(play_view(app->play).aided);
    if (play_interrupt(app->play, means_stop ? NO_ACTION : action) ||
        (top.screen->take_key && top.screen->take_key(app, top.state, key)))
        return;
    if (key.code == PRESS_CLICK)
        follow_pointer(app, key);
    else if ((key.code == PRESS_PASTE_BEGIN || key.code == PRESS_PASTED) && !top.screen->takes_text)
        app->notice = message(
            "Pasted text is not read as keys. To check a layout, paste it into the checker%s.",
            app_can(app, ACTION_CHECK) ? " (" KEY("check") ")" : "");
    else if (action != NO_ACTION)
        app_act(app, action);
    else
        app->notice = unused_key_words(app, key.code);
    if (app->letters != (Letters)app_setting(app, SETTING_LETTERS))
        app_build_keymap(app);
}

void app_warn(App *app, const char *warning) {
    if (!*warning)
        return;
    message_append(&app->warning, " ", warning);
    app->warned_at = app->host.now;
}

// The board has changed already, and is only drawn a little behind, so no key waits for a slide. A
// tile is drawn half way and then at rest: more frames would stutter over a slow line.
static int64_t follow_board(App *app) {
    const Board *board = app_top(app)->board;
    int64_t now = app->host.now;
    if (board && !board_equal(board, &app->board_shown)) {
        app->board_before = app->board_shown;
        app->board_shown = *board;
        app->slide_ends = app_setting(app, SETTING_ANIMATION) && size_valid(app->board_before.size)
                              ? now + SLIDE_TIME
                              : 0;
    }
    return now < app->slide_ends ? app->slide_ends : NEVER;
}

int64_t app_update(App *app) {
    app_hear(app, host_update(&app->host));
    int64_t due = host_due(&app->host);
    OpenScreen top = *app_top(app);
    app_warn(app, store_notice(app->host.store).text);
    if (top.screen->update)
        due = min_int64(due, top.screen->update(app, top.state));
    return min_int64(due, follow_board(app));
}

BoardView app_board_view(const App *app, const Board *board, const Board *goal) {
    BoardView view = board_view_of(board, goal, (Colours)app_setting(app, SETTING_COLOURS));
    view.arrows = (Notation)app_setting(app, SETTING_ARROWS);
    if (app->host.now < app->slide_ends)
        board_view_show_sliding(&view, &app->board_before);
    return view;
}

Message app_key(const App *app, Action action) {
    int key = keymap_key(&app->keymap, action, 0);
    return key == NO_KEY ? NO_MESSAGE : key_label(key);
}

static Message name_key(const void *app, const char *action) {
    assert(action_named(action) != NO_ACTION);
    Message key = app_key(app, action_named(action));
    return *key.text ? message(ACCENT("%s"), key.text)
                     : message("\"%s\" (which has no key)", action);
}

void app_name_keys(const App *app, Text *text) {
    Text named = {0};
    markup_expand(text_string(text), name_key, app, &named);
    text_free(text);
    *text = named;
}
