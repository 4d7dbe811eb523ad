#include "page.h"

#include "tui/widgets/board_paint.h"
#include "tui/widgets/rich_text.h"

enum {
    WIDTH_MIN = 24,
    HEIGHT_MIN = 8,
    ROOMY_WIDTH = 70,
    ROOMY_HEIGHT = 16,
    PANE_GAP = 3,
    PROSE_WIDTH_MAX = 78
};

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

// The ways out and to the help always have room, and the screen's own keys get the rest.
static Text last_items(const App *app, int width) {
    Page trial = {.app = app, .footer_room = width};
    footer_add(&trial, ACTION_BACK, "back");
    if (app_top(app)->screen->place != IN_HELP && (app->depth == 1 || width >= ROOMY_WIDTH))
        footer_add(&trial, ACTION_HELP, "help");
    if (app->depth == 1)
        footer_add(&trial, ACTION_QUIT, "quit");
    return trial.footer;
}

static void draw_footer(Page *page, const Text *last, Rect row) {
    text_add(&page->footer, "%s%s", page->footer.length > 0 ? "  " : "", text_string(last));
    rich_text_draw_centred(row, text_string(&page->footer));
}

void page_settle_caption(const Page *page, Text *caption) {
    const App *app = page->app;
    Text settled = {0};
    if (*app->warning.text)
        text_add(&settled, BAD("%s") "\n", app->warning.text);
    Message question = page->view.question;
    if (*question.text)
        text_add(&settled, "%s", question.text);
    else
        text_add(&settled, "%s", *app->notice.text ? app->notice.text : text_string(caption));
    app_name_keys(app, &settled);
    text_free(caption);
    *caption = settled;
}

// The rows that are kept free under a board, so that a caption need not move it.
static int caption_rows(Rect whole) {
    return whole.height > 20 ? 3 : 2;
}

bool page_caption_under(const Arrangement *places, const Text *caption) {
    Rect area = places->under;
    int width = min_int(area.width, PROSE_WIDTH_MAX);
    int rows = rich_text_height(text_string(caption), width);
    int spare = rows < area.height && area.height > 2;
    if (rows <= area.height)
        rich_text_draw_centred(
            (Rect){area.top + spare, area.left + (area.width - width) / 2, rows, width},
            text_string(caption));
    return rows <= area.height;
}

void page_caption(Page *page, const char *caption) {
    Text text = {0};
    text_add(&text, "%s", caption);
    page_settle_caption(page, &text);
    bool keeps_rows = app_top(page->app)->screen->has_caption && page->whole.height > 12;
    int rows =
        max_int(keeps_rows ? 2 : 0,
                rich_text_height(text_string(&text), min_int(page->body.width, PROSE_WIDTH_MAX)));
    page->body.height -= min_int(rows, page->body.height - 1);
    Rect under = rect_below(page->whole, page->body.height);
    under.height = rows;
    page_caption_under(&(Arrangement){.under = under}, &text);
    text_free(&text);
}

static void draw_screen(Page *page, Rect whole) {
    const OpenScreen *top = app_top(page->app);
    int margin = whole.width >= 60;
    int above_footer = whole.height >= ROOMY_HEIGHT;
    Rect body = {1, margin, whole.height - 2 - above_footer, whole.width - 2 * margin};
    Text last = last_items(page->app, body.width);
    page->whole = page->body = body;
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
    Page page = {.app = app,
                 .view = play_view(app->play),
                 .lacks_room = whole.width < WIDTH_MIN || whole.height < HEIGHT_MIN};
    if (!page.lacks_room)
        draw_screen(&page, whole);
    if (page.lacks_room) {
        ask_for_room(app);
        page.grid = (Grid){0};
    }
    canvas_show();
    return page;
}

static int tray_bottom(const Grid *grid) {
    return grid->tray.top + grid->tray.height;
}

// Fits the board beside a pane. The pane gives up width, down to `narrowest`, until each tile has
// room for an arrow beside its number. The two are then centred together.
static bool fit_beside(Size size, Rect room, int narrowest, Arrangement *places) {
    enum { PROSE_PANE = 36, WIDEST_PANE = 52, NARROW_PANE = 22, TYPICAL_PANE = 32 };
    Grid *grid = &places->grid;
    for (int columns = room.width >= ROOMY_WIDTH ? PROSE_PANE : NARROW_PANE; columns >= narrowest;
         columns--) {
        Rect beside = {room.top, room.left, room.height, room.width - columns - PANE_GAP};
        if (!grid_fit(size, beside, grid) || (grid->scale.columns <= 2 && columns > narrowest))
            continue;
        int spare = room.width - grid->tray.width - PANE_GAP - max_int(columns, TYPICAL_PANE);
        int gap = PANE_GAP + clamp_int(spare / 8, 0, 5);
        grid_move_to_column(
            grid,
            room.left + clamp_int(spare / 2, 0, room.width - grid->tray.width - gap - columns));
        int left = grid->tray.left + grid->tray.width + gap;
        places->pane = (Rect){room.top, left, room.height,
                              min_int(room.left + room.width - left, WIDEST_PANE)};
        return true;
    }
    return false;
}

// The board goes beside a pane if it can, and otherwise under a row for the score. A tall board
// also takes the caption's rows if that keeps its tiles apart, and the caption then goes in the
// pane.
Arrangement page_arrange(const Page *page, Size size) {
    enum { SCORE_PANE = 14, CAPTION_PANE = 22 };
    Rect whole = page->whole;
    Rect room = whole;
    Arrangement places = {0};
    Arrangement tall = {0};
    room.height -= caption_rows(whole);
    if (!fit_beside(size, room, SCORE_PANE, &places) || places.grid.scale.columns <= 2) {
        places = (Arrangement){.above = rect_row(whole, 0)};
        grid_fit(size, rect_below(room, 1), &places.grid);
    } else if (places.grid.scale.row_pitch == 1 && fit_beside(size, whole, CAPTION_PANE, &tall) &&
               tall.grid.scale.row_pitch > 1) {
        places = tall;
    }
    if (whole.height < ROOMY_HEIGHT) // every spare row goes to the words
        grid_move_to_row(&places.grid, whole.top + places.above.height);
    int bottom = whole.height < ROOMY_HEIGHT
                     ? tray_bottom(&places.grid)
                     : max_int(tray_bottom(&places.grid), room.top + room.height);
    places.under = rect_below(whole, bottom - whole.top);
    return places;
}

bool page_board(Page *page, const Arrangement *places, const BoardView *view) {
    page->grid = places->grid;
    if (size_valid(page->grid.size))
        board_paint(view, &page->grid);
    return size_valid(page->grid.size);
}

// The board is where it is in the game, unless the window is so small that words need its room.
Rect page_board_and_pane(Page *page, const BoardView *view) {
    enum { READABLE_PANE = 22, LEAST_PANE = 18 };
    Rect body = page->body;
    Arrangement places = page_arrange(page, view->size);
    if ((places.pane.width < READABLE_PANE || tray_bottom(&places.grid) > body.top + body.height) &&
        !fit_beside(view->size, body, LEAST_PANE, &places))
        return body;
    page_board(page, &places, view);
    return (Rect){body.top, places.pane.left, body.height, places.pane.width};
}

Rect page_pane_for(const Page *page, Rect pane, int rows) {
    return rect_below(pane, max_int(0, min_int(pane.height - rows, page->grid.top - pane.top)));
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

void page_board_and_text(Page *page, const BoardView *view, Text *text) {
    Rect pane = page_board_and_pane(page, view);
    app_name_keys(page->app, text);
    page_text_in(page, page_pane_for(page, pane, rich_text_height(text_string(text), pane.width)),
                 text);
}
