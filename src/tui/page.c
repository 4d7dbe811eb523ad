#include "page.h"

#include "tui/widgets/board_paint.h"
#include "tui/widgets/rich_text.h"

enum { WIDTH_MIN = 24, HEIGHT_MIN = 8, ROOMY_HEIGHT = 16, PANE_GAP = 3, PROSE_WIDTH_MAX = 78 };

static void draw_header(const App *app, Rect row) {
    const OpenScreen *top = app_top(app);
    const char *name = top->screen->title;
    Message title = message(ACCENT("fifteen") "  " STRONG("%s"), name ? name : "");
    Message corner = top->screen->corner ? top->screen->corner(app, top->state) : NO_MESSAGE;
    int width = rich_text_width(corner.text);
    if (rich_text_width(title.text) + 2 + width > row.width && name)
        title = message(STRONG("%s"), name);
    rich_text_draw(row, title.text);
    if (rich_text_width(title.text) + width < row.width)
        rich_text_draw((Rect){row.top, row.left + row.width - width, 1, width}, corner.text);
}

void footer_add_label(Footer *footer, const char *label, const char *words) {
    Message item =
        message("%s" ACCENT("%s") " %s", footer->text.length > 0 ? "  " : "", label, words);
    int width = rich_text_width(item.text);
    if (*label && width <= footer->room) {
        footer->room -= width;
        text_add(&footer->text, "%s", item.text);
    }
}

void footer_add(Footer *footer, Action action, const char *words) {
    footer_add_pair(footer, action, NO_ACTION, words);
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

void footer_add_pair(Footer *footer, Action first, Action second, const char *words) {
    if (app_can(footer->app, first))
        footer_add_label(footer, joined_keys(footer->app, (Action[]){first, second}, 2, 0).text,
                         words);
}

void footer_add_moves(Footer *footer) {
    footer_add_label(
        footer, page_move_keys(footer->app, 0).text,
        message("move %s", NOTATION_NAMES[app_setting(footer->app, SETTING_ARROWS)]).text);
}

// The way out, or to the help, always has room; then the screen's own keys; then the other ways.
static void draw_footer(const App *app, Rect row) {
    const OpenScreen *top = app_top(app);
    bool is_game = app->depth == 1;
    Footer way_out = {.app = app, .room = row.width};
    footer_add(&way_out, is_game ? ACTION_HELP : ACTION_BACK, is_game ? "help" : "back");
    Footer footer = {.app = app, .room = way_out.room - 2};
    if (top->screen->footer)
        top->screen->footer(app, top->state, &footer);
    text_add(&footer.text, "%s%s", footer.text.length > 0 ? "  " : "", text_string(&way_out.text));
    if (top->screen->place != IN_HELP)
        footer_add(&footer, is_game ? ACTION_QUIT : ACTION_HELP, is_game ? "quit" : "help");
    rich_text_draw_centred(row, text_string(&footer.text));
    text_free(&way_out.text);
    text_free(&footer.text);
}

static Text caption_of(const App *app) {
    const OpenScreen *top = app_top(app);
    Text caption = {0};
    if (*app->warning.text)
        text_add(&caption, BAD("%s") "\n", app->warning.text);
    if (*app->notice.text)
        text_add(&caption, "%s", app->notice.text);
    else if (top->screen->caption)
        top->screen->caption(app, top->state, &caption);
    app_name_keys(app, &caption);
    return caption;
}

// Rows are kept free, so that the board does not jump as captions come and go.
Rect page_body_above_caption(const App *app, const Frame *frame) {
    const Screen *screen = app_top(app)->screen;
    Rect body = frame->body;
    int reserved = screen->caption && (screen->shows_game || body.height > 12)
                       ? 2 + (screen->shows_game && body.height > 20)
                       : 0;
    int needed =
        rich_text_height(text_string(&frame->caption), min_int(body.width, PROSE_WIDTH_MAX));
    body.height -= min_int(max_int(reserved, needed), body.height / 2);
    return body;
}

void page_draw_caption(const App *app, Frame *frame) {
    Rect area = rect_below(frame->body, page_body_above_caption(app, frame).height);
    int width = min_int(area.width, PROSE_WIDTH_MAX);
    int spare =
        rich_text_height(text_string(&frame->caption), width) < area.height && area.height > 2;
    rich_text_draw_centred(
        (Rect){area.top + spare, area.left + (area.width - width) / 2, area.height - spare, width},
        text_string(&frame->caption));
    frame->body.height -= area.height;
}

static bool draw_screen(const App *app, Rect whole, Frame *frame) {
    const OpenScreen *top = app_top(app);
    if (whole.width < WIDTH_MIN || whole.height < HEIGHT_MIN)
        return false;
    int margin = whole.width >= 60;
    int above_footer = whole.height >= ROOMY_HEIGHT;
    frame->body = (Rect){1, margin, whole.height - 2 - above_footer, whole.width - 2 * margin};
    draw_header(app, rect_row(frame->body, -1));
    draw_footer(app, rect_row(frame->body, whole.height - 2));
    if (!top->screen->has_own_caption_place)
        page_draw_caption(app, frame);
    return top->screen->draw(app, top->state, frame);
}

Frame page_draw(const App *app) {
    Frame frame = {.caption = caption_of(app)};
    if (!draw_screen(app, canvas_begin(), &frame)) {
        Rect whole = canvas_begin();
        Text plea = {0};
        text_add(&plea, "Window too small.\nEnlarge it, or: %s.",
                 app->depth == 1 ? KEY("size") " size, " KEY("quit") " quit" : KEY("back") " back");
        app_name_keys(app, &plea);
        whole.top =
            max_int(0, (whole.height - rich_text_height(text_string(&plea), whole.width)) / 2);
        rich_text_draw_centred(whole, text_string(&plea));
        text_free(&plea);
        frame.grid = (Grid){0};
    }
    text_free(&frame.caption);
    canvas_show();
    return frame;
}

int page_pane_width(Rect body) {
    return clamp_int(body.width / 2 - 2, 18, 52);
}

Rect page_room_beside(Rect body, int columns) {
    return (Rect){body.top, body.left, body.height, body.width - columns - PANE_GAP};
}

bool page_board(Frame *frame, Rect room, const BoardView *view) {
    bool fits = grid_fit(view->size, room, &frame->grid);
    if (fits)
        board_paint(view, &frame->grid);
    return fits;
}

Rect page_board_and_pane(Frame *frame, const BoardView *view, int columns, int rows) {
    Rect body = frame->body;
    Rect room = page_room_beside(body, columns);
    if (!grid_fit(view->size, room, &frame->grid))
        return body;
    const Rect *tray = &frame->grid.tray;
    int gap = PANE_GAP + min_int((room.width - tray->width) / 4, 5);
    grid_move_to_column(&frame->grid, body.left + (body.width - tray->width - gap - columns) / 2);
    board_paint(view, &frame->grid);
    int bottom = body.top + body.height;
    int top = clamp_int(bottom - rows, body.top, frame->grid.top);
    return (Rect){top, tray->left + tray->width + gap, bottom - top, columns};
}

void page_text_in(const App *app, Frame *frame, Rect area, Text *text) {
    app_name_keys(app, text);
    int height = rich_text_height(text_string(text), area.width);
    bool overflows = height > area.height;
    area.height -= overflows;
    frame->scroll_max = max_int(0, height - area.height);
    rich_text_draw_from(area, text_string(text), min_int(app->scroll, frame->scroll_max));
    bool has_more = app->scroll < frame->scroll_max;
    if (overflows)
        rich_text_draw(rect_row(area, area.height),
                       message(ACCENT("%s") QUIET(" %s"),
                               app_key(app, has_more ? ACTION_SCROLL_DOWN : ACTION_SCROLL_UP).text,
                               has_more ? "for more" : "to go back")
                           .text);
    text_free(text);
}

void page_text(const App *app, Frame *frame, Text *text) {
    Rect body = frame->body;
    app_name_keys(app, text);
    int width = min_int(rich_text_width(text_string(text)), body.width);
    int spare = max_int(0, body.height - rich_text_height(text_string(text), width));
    page_text_in(app, frame,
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

void page_board_and_text(const App *app, Frame *frame, const BoardView *view, Text *text) {
    int columns = pane_width_beside(view->size, frame->body);
    app_name_keys(app, text);
    page_text_in(
        app, frame,
        page_board_and_pane(frame, view, columns, rich_text_height(text_string(text), columns)),
        text);
}
