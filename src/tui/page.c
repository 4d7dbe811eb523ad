#include "page.h"

#include "tui/widgets/board_paint.h"
#include "tui/widgets/rich_text.h"

enum { WIDTH_MIN = 24, HEIGHT_MIN = 8, ROOMY_HEIGHT = 16, PANE_GAP = 3, PROSE_WIDTH_MAX = 78 };

static void draw_header(const Page *page, Rect row) {
    const char *name = app_top(page->app)->screen->title;
    Message title = message(ACCENT("fifteen") "  " STRONG("%s"), name ? name : "");
    Message corner = page->corner;
    int width = rich_text_width(corner.text);
    if (rich_text_width(title.text) + 2 + width > row.width && name)
        title = message(STRONG("%s"), name);
    rich_text_draw(row, title.text);
    if (rich_text_width(title.text) + width < row.width)
        rich_text_draw((Rect){row.top, row.left + row.width - width, 1, width}, corner.text);
}

void footer_add_label(Page *page, const char *label, const char *words) {
    Message item =
        message("%s" ACCENT("%s") " %s", page->footer.length > 0 ? "  " : "", label, words);
    int width = rich_text_width(item.text);
    if (*label && width <= page->footer_room) {
        page->footer_room -= width;
        text_add(&page->footer, "%s", item.text);
    }
}

void footer_add(Page *page, Action action, const char *words) {
    footer_add_pair(page, action, NO_ACTION, words);
}

// Keys of one character run together, as in "←→", and others have a stroke between them.
static Message joined_keys(const App *app, const Action *actions, int count, int skip) {
    Message keys = {""};
    for (int i = 0; i < count; i++) {
        int key = keymap_key(&app->keymap, actions[i], skip);
        if (key != NO_KEY && actions[i] != NO_ACTION)
            message_append(&keys, rich_text_width(key_label(key).text) > 1 ? "/" : "",
                           key_label(key).text);
    }
    return keys;
}

Message page_move_keys(const App *app, int skip) {
    static const Action AS_IN_WASD[] = {ACTION_MOVE_UP, ACTION_MOVE_LEFT, ACTION_MOVE_DOWN,
                                        ACTION_MOVE_RIGHT};
    return joined_keys(app, AS_IN_WASD, DIRECTIONS, skip);
}

void footer_add_pair(Page *page, Action first, Action second, const char *words) {
    if (app_can(page->app, first))
        footer_add_label(page, joined_keys(page->app, (Action[]){first, second}, 2, 0).text, words);
}

void footer_add_moves(Page *page) {
    footer_add_label(
        page, page_move_keys(page->app, 0).text,
        message("move %s", NOTATION_NAMES[app_setting(page->app, SETTING_ARROWS)]).text);
}

// The way out, or to the help, always has room; then the screen's own keys; then the other ways.
static Text way_out(const App *app, int width) {
    Page trial = {.app = app, .footer_room = width};
    footer_add(&trial, app->depth == 1 ? ACTION_HELP : ACTION_BACK,
               app->depth == 1 ? "help" : "back");
    return trial.footer;
}

static void draw_footer(Page *page, const Text *last, Rect row) {
    bool is_game = page->app->depth == 1;
    text_add(&page->footer, "%s%s", page->footer.length > 0 ? "  " : "", text_string(last));
    if (app_top(page->app)->screen->place != IN_HELP)
        footer_add(page, is_game ? ACTION_QUIT : ACTION_HELP, is_game ? "quit" : "help");
    rich_text_draw_centred(row, text_string(&page->footer));
}

void page_settle_caption(const Page *page, Text *caption) {
    const App *app = page->app;
    Text settled = {0};
    if (*app->warning.text)
        text_add(&settled, BAD("%s") "\n", app->warning.text);
    Message question = play_question(app->play);
    if (*question.text)
        text_add(&settled, "%s", question.text);
    else
        text_add(&settled, "%s", *app->notice.text ? app->notice.text : text_string(caption));
    app_name_keys(app, &settled);
    text_free(caption);
    *caption = settled;
}

// Rows are kept free, so that the board does not jump as captions come and go.
Rect page_body_above(const Page *page, const Text *caption) {
    const Screen *screen = app_top(page->app)->screen;
    Rect body = page->body;
    int reserved = screen->has_caption && (screen->shows_game || body.height > 12)
                       ? 2 + (screen->shows_game && body.height > 20)
                       : 0;
    int needed = rich_text_height(text_string(caption), min_int(body.width, PROSE_WIDTH_MAX));
    body.height -= min_int(max_int(reserved, needed), body.height / 2);
    return body;
}

void page_draw_caption(Page *page, const Text *caption) {
    Rect area = rect_below(page->body, page_body_above(page, caption).height);
    int width = min_int(area.width, PROSE_WIDTH_MAX);
    int spare = rich_text_height(text_string(caption), width) < area.height && area.height > 2;
    rich_text_draw_centred(
        (Rect){area.top + spare, area.left + (area.width - width) / 2, area.height - spare, width},
        text_string(caption));
    page->body.height -= area.height;
}

void page_caption(Page *page, const char *caption) {
    Text text = {0};
    text_add(&text, "%s", caption);
    page_settle_caption(page, &text);
    page_draw_caption(page, &text);
    text_free(&text);
}

static void draw_screen(Page *page, Rect whole) {
    const OpenScreen *top = app_top(page->app);
    int margin = whole.width >= 60;
    int above_footer = whole.height >= ROOMY_HEIGHT;
    Rect body = {1, margin, whole.height - 2 - above_footer, whole.width - 2 * margin};
    Text last = way_out(page->app, body.width);
    page->body = body;
    page->footer_room = body.width - rich_text_width(text_string(&last)) - 2;
    if (!top->screen->has_caption)
        page_caption(page, "");
    top->screen->draw(page, top->state);
    draw_header(page, rect_row(body, -1));
    draw_footer(page, &last, rect_row(body, whole.height - 2));
    text_free(&last);
    text_free(&page->footer);
}

static void ask_for_room(const App *app) {
    Rect whole = canvas_begin();
    Text plea = {0};
    text_add(&plea, "Window too small.\nEnlarge it, or: %s.",
             app->depth == 1 ? KEY("size") " size, " KEY("quit") " quit" : KEY("back") " back");
    app_name_keys(app, &plea);
    whole.top = max_int(0, (whole.height - rich_text_height(text_string(&plea), whole.width)) / 2);
    rich_text_draw_centred(whole, text_string(&plea));
    text_free(&plea);
}

Page page_draw(const App *app) {
    Rect whole = canvas_begin();
    Page page = {.app = app, .lacks_room = whole.width < WIDTH_MIN || whole.height < HEIGHT_MIN};
    if (!page.lacks_room)
        draw_screen(&page, whole);
    if (page.lacks_room) {
        ask_for_room(app);
        page.grid = (Grid){0};
    }
    canvas_show();
    return page;
}

int page_pane_width(Rect body) {
    return clamp_int(body.width / 2 - 2, 18, 52);
}

Rect page_room_beside(Rect body, int columns) {
    return (Rect){body.top, body.left, body.height, body.width - columns - PANE_GAP};
}

bool page_board(Page *page, Rect room, const BoardView *view) {
    bool fits = grid_fit(view->size, room, &page->grid);
    if (fits)
        board_paint(view, &page->grid);
    return fits;
}

Rect page_board_and_pane(Page *page, const BoardView *view, int columns, int rows) {
    Rect body = page->body;
    Rect room = page_room_beside(body, columns);
    if (!grid_fit(view->size, room, &page->grid))
        return body;
    const Rect *tray = &page->grid.tray;
    int gap = PANE_GAP + min_int((room.width - tray->width) / 4, 5);
    grid_move_to_column(&page->grid, body.left + (body.width - tray->width - gap - columns) / 2);
    board_paint(view, &page->grid);
    int bottom = body.top + body.height;
    int top = clamp_int(bottom - rows, body.top, page->grid.top);
    return (Rect){top, tray->left + tray->width + gap, bottom - top, columns};
}

void page_text_in(Page *page, Rect area, Text *text) {
    const App *app = page->app;
    app_name_keys(app, text);
    int height = rich_text_height(text_string(text), area.width);
    bool overflows = height > area.height;
    area.height -= overflows;
    page->scroll_max = max_int(0, height - area.height);
    rich_text_draw_from(area, text_string(text), min_int(app->scroll, page->scroll_max));
    bool has_more = app->scroll < page->scroll_max;
    if (overflows)
        rich_text_draw(rect_row(area, area.height),
                       message(ACCENT("%s") QUIET(" %s"),
                               app_key(app, has_more ? ACTION_SCROLL_DOWN : ACTION_SCROLL_UP).text,
                               has_more ? "for more" : "to go back")
                           .text);
    text_free(text);
}

void page_text(Page *page, Text *text) {
    Rect body = page->body;
    app_name_keys(page->app, text);
    int width = min_int(rich_text_width(text_string(text)), body.width);
    int spare = max_int(0, body.height - rich_text_height(text_string(text), width));
    page_text_in(page,
                 (Rect){body.top + spare / 2, body.left + (body.width - width) / 2,
                        body.height - spare / 2, width},
                 text);
}

// The pane gives up some width if that leaves each tile room for an arrow beside its number.
static int pane_width_beside(Size size, Rect body) {
    enum { NARROWEST = 22 };
    Grid trial;
    for (int columns = page_pane_width(body); columns >= NARROWEST; columns--)
        if (grid_fit(size, page_room_beside(body, columns), &trial) && trial.scale.columns > 2)
            return columns;
    return page_pane_width(body);
}

void page_board_and_text(Page *page, const BoardView *view, Text *text) {
    int columns = pane_width_beside(view->size, page->body);
    app_name_keys(page->app, text);
    page_text_in(
        page,
        page_board_and_pane(page, view, columns, rich_text_height(text_string(text), columns)),
        text);
}
